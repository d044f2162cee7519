version: 1
entities: {}
tools:
  getLiveTemperature: lookup
