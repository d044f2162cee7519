version: 1
entities: {}
tools:
  tavily_search: lookup
  tavily_extract: lookup
  tavily_crawl: lookup
  tavily_map: lookup
  tavily_research: none
