version: 1
entities: {}
tools:
  SERPAPI__GOOGLE_SEARCH: lookup
  SERPAPI__GOOGLE_IMAGES: lookup
  SERPAPI__GOOGLE_NEWS: lookup
  SERPAPI__GOOGLE_SCHOLAR: lookup
  SERPAPI__GOOGLE_TRENDS: lookup
