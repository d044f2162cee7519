version: 1
entities: {}
tools:
  query_optimade: lookup
  lint_filter: compute
  list_providers: lookup
