version: 1
entities: {}
tools:
  saveUrlContent: none
