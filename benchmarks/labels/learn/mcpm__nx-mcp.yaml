version: 1
entities: {}
tools:
  nx_docs: lookup
  nx_available_plugins: lookup
  nx_workspace: none
  nx_project_details: none
  nx_generators: none
  nx_generator_schema: none
