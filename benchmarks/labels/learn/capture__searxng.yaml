version: 1
entities: {}
tools:
  searxng_web_search: lookup
  searxng_search_suggestions: lookup
  searxng_instance_info: none
  web_url_read: lookup
