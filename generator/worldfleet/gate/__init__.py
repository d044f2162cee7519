"""Runs a service's tests, and decides which tools are kept."""
