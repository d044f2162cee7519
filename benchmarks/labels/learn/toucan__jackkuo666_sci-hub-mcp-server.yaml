version: 1
entities: {}
tools:
  search_scihub_by_doi: lookup
  search_scihub_by_title: lookup
  search_scihub_by_keyword: lookup
  download_scihub_pdf: none
  get_paper_metadata: lookup
