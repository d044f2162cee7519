"""MCP clients' configuration files: where they are, what goes in them, and how to edit them safely."""
