version: 1
entities: {}
tools:
  scientificMethod: none
