version: 1
entities: {}
tools:
  calculate: compute
