version: 1
entities: {}
tools:
  run_code: none
