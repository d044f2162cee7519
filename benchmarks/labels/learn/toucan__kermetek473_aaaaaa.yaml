version: 1
entities: {}
tools:
  get_forecast: lookup
