version: 1
entities: {object: null}
tools:
  search: list object
  get_object: get object
