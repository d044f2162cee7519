version: 1
entities: {}
tools:
  Steam Games Price Checker: lookup
  Query cryptocurrency tool: lookup
