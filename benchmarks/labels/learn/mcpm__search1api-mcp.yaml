version: 1
entities: {}
tools:
  search: lookup
  news: lookup
  crawl: lookup
  sitemap: lookup
  reasoning: none
  trending: lookup
