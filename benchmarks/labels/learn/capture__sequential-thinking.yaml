version: 1
entities: {}
tools:
  sequentialthinking: none
