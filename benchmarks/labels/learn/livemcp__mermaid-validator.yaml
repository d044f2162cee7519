version: 1
entities: {}
tools:
  validateMermaid: none
