version: 1
entities: {}
tools:
  getApiOverview: lookup
  getApiOperation: lookup
