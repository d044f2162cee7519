version: 1
entities: {}
tools:
  list_connectors: none
  run_query: none
