"""Turns a spec into a blueprint, and a blueprint into a draft service."""
