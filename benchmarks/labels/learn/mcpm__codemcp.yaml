version: 1
entities: {}
tools:
  codemcp: none
