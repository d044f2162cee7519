version: 1
entities: {}
tools:
  get_articles: lookup
  get_weekly_news: lookup
