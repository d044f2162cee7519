"""Complexification: rounds that add harder rows to a finished base, and never change one that is there."""
