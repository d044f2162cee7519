version: 1
entities: {}
tools:
  subway: lookup
