version: 1
entities: {}
tools:
  get_definitions: lookup
