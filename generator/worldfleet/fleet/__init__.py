"""Serves a world over MCP."""
