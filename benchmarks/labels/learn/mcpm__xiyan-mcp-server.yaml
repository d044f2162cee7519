version: 1
entities: {}
tools:
  get_data: none
