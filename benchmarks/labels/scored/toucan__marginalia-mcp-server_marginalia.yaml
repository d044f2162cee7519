version: 1
entities: {}
tools:
  search-marginalia: lookup
