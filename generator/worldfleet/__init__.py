"""Turn real MCP specs into a fleet of stateful, tested MCP servers."""
