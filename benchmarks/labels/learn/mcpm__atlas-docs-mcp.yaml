version: 1
entities: {}
tools:
  list_docs: lookup
  search_docs: lookup
  get_docs_index: lookup
  get_docs_page: lookup
  get_docs_full: lookup
