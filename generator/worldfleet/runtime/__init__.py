"""Worlds and episodes: running tool code against the store."""
