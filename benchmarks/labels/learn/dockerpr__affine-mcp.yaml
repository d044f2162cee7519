version: 1
entities: {workspace: null, doc: workspace, comment: doc}
tools:
  list_workspaces: list workspace
  get_workspace: get workspace
  list_docs: list doc
  get_doc: get doc
  read_doc: get doc
  read_multiple_docs: get doc
  search_docs: list doc
  create_doc: create doc
  append_to_doc: none
  replace_doc_content: update doc
  delete_doc: delete doc
  get_mermaid_diagrams: none
  update_mermaid_diagram: none
  insert_mermaid_diagram: none
  get_doc_link_graph: none
  get_tables: none
  insert_table: none
  update_table: none
  get_comments: list comment
