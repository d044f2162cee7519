version: 1
entities: {}
tools:
  cat_fact: lookup
