version: 1
entities: {}
tools:
  search: lookup
  detail: lookup
  categories: lookup
  ping: none
