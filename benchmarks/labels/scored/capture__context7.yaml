version: 1
entities: {}
tools:
  resolve-library-id: lookup
  query-docs: lookup
