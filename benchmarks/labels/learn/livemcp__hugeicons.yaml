version: 1
entities: {}
tools:
  list_icons: lookup
  search_icons: lookup
  get_platform_usage: lookup
