"""Reads the tools that a Markdown or HTML page documents."""
