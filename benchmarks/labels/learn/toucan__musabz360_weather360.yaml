version: 1
entities: {}
tools:
  get_live_weather: lookup
