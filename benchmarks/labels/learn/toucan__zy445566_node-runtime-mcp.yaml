version: 1
entities: {}
tools:
  eval: none
