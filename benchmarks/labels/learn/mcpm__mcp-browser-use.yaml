version: 1
entities: {}
tools:
  run_browser_agent: none
  run_deep_search: none
