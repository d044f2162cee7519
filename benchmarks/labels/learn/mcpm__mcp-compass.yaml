version: 1
entities: {}
tools:
  recommend-mcp-servers: lookup
