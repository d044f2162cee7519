version: 1
entities: {}
tools:
  get_current_fng_tool: lookup
  get_historical_fng_tool: lookup
  analyze_fng_trend: lookup
