version: 1
entities: {}
tools:
  knowledge_base_search: lookup
  check_image: lookup
  sysreport_instructions: lookup
  migrate_ease_scan: none
  apx_recipe_run: none
  skopeo: lookup
  mca: none
