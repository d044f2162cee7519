version: 1
entities: {}
tools:
  ref_read_url: lookup
  ref_search_documentation: lookup
