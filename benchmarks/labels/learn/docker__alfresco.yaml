version: 1
entities: {node: null}
tools:
  search_nodes: list node
  get_node: get node
  get_node_content: get node
  create_node: create node
  update_node: update node
  delete_node: delete node
  list_children: list node
  upload_file: create node
  get_node_metadata: get node
  copy_node: create node
