version: 1
entities: {}
tools:
  get_risk_score: lookup
  get_assets: lookup
