version: 1
entities: {}
tools:
  ${MCP_API_PREFIX}_api_request_schema: lookup
  ${MCP_API_PREFIX}_make_request: none
