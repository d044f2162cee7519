"""From what a tool's function returns to what its client sees."""
