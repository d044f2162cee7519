version: 1
entities: {}
tools:
  Cognify_and_search: none
