version: 1
entities: {}
tools:
  web_search: lookup
