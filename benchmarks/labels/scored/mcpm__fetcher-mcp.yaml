version: 1
entities: {}
tools:
  fetch_url: lookup
  fetch_urls: lookup
