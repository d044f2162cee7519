version: 1
entities: {}
tools:
  search: lookup
  get_page: lookup
