version: 1
entities: {}
tools:
  extract-web-data: lookup
