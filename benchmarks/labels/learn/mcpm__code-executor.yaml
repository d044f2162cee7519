version: 1
entities: {}
tools:
  execute_code: none
