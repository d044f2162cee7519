version: 1
entities: {}
tools:
  introspect_admin_schema: lookup
  search_dev_docs: lookup
