"""A world's data: an immutable base, the rows that each episode changed, and journals."""
