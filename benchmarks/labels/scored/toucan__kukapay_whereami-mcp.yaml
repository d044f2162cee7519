version: 1
entities: {}
tools:
  get_location: lookup
