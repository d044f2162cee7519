version: 1
entities: {}
tools:
  fetch: lookup
