version: 1
entities: {}
tools:
  web_search_exa: lookup
  web_fetch_exa: lookup
