version: 1
entities: {}
tools:
  perplexity_ask: none
