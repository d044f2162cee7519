version: 1
entities: {}
tools:
  scrape_docs: none
