version: 1
entities: {}
tools:
  create_project: none
  install_packages: none
  generate_component: none
  create_type_definition: none
  add_script: none
  update_tsconfig: none
  create_documentation: none
