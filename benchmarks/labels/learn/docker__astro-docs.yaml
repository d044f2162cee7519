version: 1
entities: {}
tools:
  search_astro_docs: lookup
