version: 1
entities: {}
tools:
  duckduckgo_web_search: lookup
