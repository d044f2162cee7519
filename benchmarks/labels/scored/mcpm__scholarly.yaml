version: 1
entities: {}
tools:
  search-arxiv: lookup
  search-google-scholar: lookup
