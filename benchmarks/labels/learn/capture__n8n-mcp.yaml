version: 1
entities: {}
tools:
  tools_documentation: lookup
  search_nodes: lookup
  get_node: lookup
  validate_node: compute
  get_template: lookup
  search_templates: lookup
  validate_workflow: compute
