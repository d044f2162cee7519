version: 1
entities: {}
tools:
  search: lookup
  fetch_content: lookup
