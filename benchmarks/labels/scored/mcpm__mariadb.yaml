version: 1
entities: {}
tools:
  query_database: none
