"""Servers that help to make a twin: the recording proxy."""
