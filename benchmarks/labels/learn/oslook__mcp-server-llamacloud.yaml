version: 1
entities: {}
tools:
  get_information: lookup
