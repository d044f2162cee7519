version: 1
entities: {}
tools:
  generate-id: compute
