version: 1
entities: {}
tools:
  proxied_remote_mcp_features: none
