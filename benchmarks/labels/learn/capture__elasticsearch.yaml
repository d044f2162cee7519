version: 1
entities: {index: null, mapping: index, document: index}
tools:
  list_indices: list index
  get_mappings: get mapping
  search: list document
  get_shards: none
