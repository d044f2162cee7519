version: 1
entities: {}
tools:
  search_movies: lookup
  get_recommendations: lookup
  get_trending: lookup
