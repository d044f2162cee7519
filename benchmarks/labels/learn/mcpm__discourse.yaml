version: 1
entities: {}
tools:
  search_posts: lookup
