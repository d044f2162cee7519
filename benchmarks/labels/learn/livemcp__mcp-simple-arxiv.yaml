version: 1
entities: {}
tools:
  search_papers: lookup
  get_paper_data: lookup
  list_categories: lookup
  update_categories: none
