version: 1
entities: {}
tools:
  list_shadcn_components: lookup
  get_component_details: lookup
  get_component_examples: lookup
  search_components: lookup
