version: 1
entities: {}
tools:
  deploy: none
