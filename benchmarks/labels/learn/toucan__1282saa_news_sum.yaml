version: 1
entities: {}
tools:
  simple_test: compute
  search_news: lookup
  search_news_with_content: lookup
  compare_news_perspectives: lookup
