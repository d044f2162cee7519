version: 1
entities: {}
tools:
  package_search: lookup
  package_show: lookup
  group_list: lookup
  tag_list: lookup
