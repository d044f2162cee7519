version: 1
entities: {crawl: null, batch: null}
tools:
  firecrawl_scrape: lookup
  firecrawl_map: lookup
  firecrawl_crawl: create crawl
  firecrawl_batch_scrape: create batch
  firecrawl_check_batch_status: get batch
  firecrawl_check_crawl_status: get crawl
  firecrawl_search: lookup
  firecrawl_extract: none
  firecrawl_deep_research: none
  firecrawl_generate_llmstxt: none
