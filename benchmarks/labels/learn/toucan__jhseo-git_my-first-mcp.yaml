version: 1
entities: {}
tools:
  echo: compute
  calculate-bmi: compute
  fetch-weather: lookup
