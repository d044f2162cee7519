version: 1
entities: {paper: null, watch: null}
tools:
  search_papers: lookup
  download_paper: none
  list_papers: list paper
  read_paper: get paper
  get_abstract: lookup
  semantic_search: list paper
  reindex: none
  citation_graph: lookup
  export_citations: none
  watch_topic: upsert watch
  check_alerts: lookup
  get_paper_latex: lookup
  list_paper_latex_sections: lookup
  get_paper_latex_section: lookup
