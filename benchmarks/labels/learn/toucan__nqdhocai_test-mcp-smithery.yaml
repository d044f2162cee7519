version: 1
entities: {}
tools:
  add: compute
  calculate-bmi: compute
  fetch-weather: lookup
