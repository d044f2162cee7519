version: 1
entities: {}
tools:
  install_repo_mcp_server: none
  install_local_mcp_server: none
