"""Reads rows as people keep them, and works out the tables that they make."""
