version: 1
entities: {}
tools:
  smithery_search: lookup
