version: 1
entities: {}
tools:
  diff: compute
