version: 1
entities: {index: null, mapping: index, setting: index, document: index}
tools:
  list_indices: list index
  get_mapping: get mapping
  get_settings: get setting
  search_documents: list document
  get_cluster_health: none
  get_cluster_stats: none
