version: 1
entities: {}
tools:
  hello: compute
