version: 1
entities: {}
tools:
  kagi_search_fetch: lookup
  kagi_summarizer: none
