version: 1
entities: {}
tools:
  get_indicator_for_country: lookup
