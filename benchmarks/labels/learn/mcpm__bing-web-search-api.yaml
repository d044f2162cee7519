version: 1
entities: {}
tools:
  bing_web_search: lookup
  bing_news_search: lookup
  bing_image_search: lookup
