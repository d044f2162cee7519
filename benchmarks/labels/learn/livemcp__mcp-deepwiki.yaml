version: 1
entities: {}
tools:
  deepwiki_fetch: lookup
