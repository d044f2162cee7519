"""Places a user's rows in a service's tables."""
