version: 1
entities: {feedback: null, crawl: null, agent_job: null, monitor: null, check: monitor}
tools:
  firecrawl_scrape: lookup
  firecrawl_map: lookup
  firecrawl_search: lookup
  firecrawl_search_feedback: create feedback
  firecrawl_feedback: create feedback
  firecrawl_crawl: create crawl
  firecrawl_check_crawl_status: get crawl
  firecrawl_extract: none
  firecrawl_agent: create agent_job
  firecrawl_agent_status: get agent_job
  firecrawl_interact: none
  firecrawl_interact_stop: none
  firecrawl_parse: none
  firecrawl_monitor_create: create monitor
  firecrawl_monitor_list: list monitor
  firecrawl_monitor_get: get monitor
  firecrawl_monitor_update: update monitor
  firecrawl_monitor_delete: delete monitor
  firecrawl_monitor_run: create check
  firecrawl_monitor_checks: list check
  firecrawl_monitor_check: get check
  firecrawl_research_search_papers: lookup
  firecrawl_research_inspect_paper: lookup
  firecrawl_research_related_papers: lookup
  firecrawl_research_read_paper: lookup
  firecrawl_research_search_github: lookup
  firecrawl_developer_search: lookup
