version: 1
entities: {}
tools:
  build: none
  test: none
