version: 1
entities: {}
tools:
  research_get_projects: lookup
  research_get_project_by_twitter: lookup
  research_get_project_reports_by_twitter: lookup
  research_search_reports: lookup
  research_search_news: lookup
