version: 1
entities: {}
tools:
  python_code_execution: none
