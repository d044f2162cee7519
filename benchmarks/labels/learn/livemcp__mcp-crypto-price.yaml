version: 1
entities: {}
tools:
  get-crypto-price: lookup
  get-market-analysis: lookup
  get-historical-analysis: lookup
