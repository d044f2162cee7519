version: 1
entities: {}
tools:
  search_works_by_query: lookup
  get_work_metadata: lookup
  search_journals: lookup
  search_funders: lookup
