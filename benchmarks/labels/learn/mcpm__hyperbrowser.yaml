version: 1
entities: {}
tools:
  scrape_webpage: lookup
  crawl_webpages: lookup
  extract_structured_data: none
  browser_use_agent: none
  openai_computer_use_agent: none
  claude_computer_use_agent: none
  search_with_bing: lookup
