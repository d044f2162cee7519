version: 1
entities: {}
tools:
  writeImageMetadata: none
