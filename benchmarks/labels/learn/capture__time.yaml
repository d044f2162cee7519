version: 1
entities: {}
tools:
  get_current_time: lookup
  convert_time: compute
