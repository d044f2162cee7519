version: 1
entities: {}
tools:
  visualReasoning: none
