version: 1
entities: {}
tools:
  list-departments: lookup
  search-museum-objects: lookup
  get-museum-object: lookup
