version: 1
entities: {}
tools:
  dappier_real_time_search: lookup
  dappier_ai_recommendations: lookup
