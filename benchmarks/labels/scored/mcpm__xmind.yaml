version: 1
entities: {}
tools:
  read_xmind: none
  list_xmind_directory: none
  read_multiple_xmind_files: none
  search_xmind_files: none
  extract_node: none
  extract_node_by_id: none
  search_nodes: none
