version: 1
entities: {}
tools:
  search-web: lookup
