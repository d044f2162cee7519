version: 1
entities: {}
tools:
  add: compute
  subtract: compute
