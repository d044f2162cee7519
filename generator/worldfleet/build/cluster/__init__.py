"""A Ray cluster, as a pool."""
