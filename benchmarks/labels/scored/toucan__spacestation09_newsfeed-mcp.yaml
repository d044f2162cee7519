version: 1
entities: {}
tools:
  getNews: lookup
  getArticles: lookup
