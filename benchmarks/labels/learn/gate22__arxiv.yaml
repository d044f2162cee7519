version: 1
entities: {}
tools:
  ARXIV__SEARCH_PAPERS: lookup
  ARXIV__GET_PAPER_METADATA: lookup
  ARXIV__DOWNLOAD_PAPER: none
  ARXIV__GET_CATEGORIES: lookup
  ARXIV__GET_DAILY_UPDATES: lookup
