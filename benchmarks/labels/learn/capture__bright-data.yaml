version: 1
entities: {}
tools:
  search_engine: lookup
  scrape_as_markdown: lookup
  search_engine_batch: lookup
  scrape_batch: lookup
  discover: lookup
