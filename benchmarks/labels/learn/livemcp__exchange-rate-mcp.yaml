version: 1
entities: {}
tools:
  exchange_rate: lookup
