version: 1
entities: {}
tools:
  project_summary: none
  project_tree: none
  file_content: none
