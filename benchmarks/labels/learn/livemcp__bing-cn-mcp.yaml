version: 1
entities: {}
tools:
  bing_search: lookup
  fetch_webpage: lookup
