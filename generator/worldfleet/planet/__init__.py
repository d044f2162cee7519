"""Composing worlds."""
