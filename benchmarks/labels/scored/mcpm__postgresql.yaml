version: 1
entities: {}
tools:
  query: none
