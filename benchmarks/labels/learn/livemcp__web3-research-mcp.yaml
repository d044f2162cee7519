version: 1
entities: {research_plan: null, resource: null}
tools:
  search: lookup
  create-research-plan: create research_plan
  research-with-keywords: lookup
  update-status: update research_plan
  fetch-content: lookup
  search-source: lookup
  list-resources: list resource
  research-source: lookup
  research-token: lookup
