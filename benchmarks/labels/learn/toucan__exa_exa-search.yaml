version: 1
entities: {}
tools:
  web_search_exa: lookup
  research_paper_search_exa: lookup
  company_research_exa: lookup
  crawling_exa: lookup
  competitor_finder_exa: lookup
  linkedin_search_exa: lookup
  wikipedia_search_exa: lookup
  github_search_exa: lookup
