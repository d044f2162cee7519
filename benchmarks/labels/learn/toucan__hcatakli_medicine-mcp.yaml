version: 1
entities: {}
tools:
  get_medicine_info: lookup
