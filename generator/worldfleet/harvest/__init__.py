"""Reads sources into specs."""
