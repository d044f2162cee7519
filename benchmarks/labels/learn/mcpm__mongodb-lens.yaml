version: 1
entities: {connection: null, database: null, user: database, collection: database, document: collection, index: collection}
tools:
  connect-mongodb: none
  connect-original: none
  add-connection-alias: create connection
  list-connections: list connection
  list-databases: list database
  current-database: none
  create-database: create database
  use-database: none
  drop-database: delete database
  create-user: create user
  drop-user: delete user
  list-collections: list collection
  create-collection: create collection
  drop-collection: delete collection
  rename-collection: update collection
  validate-collection: none
  distinct-values: none
  find-documents: list document
  count-documents: list document
  insert-document: create document
  update-document: update document
  delete-document: delete document
  aggregate-data: none
  create-index: create index
  drop-index: delete index
  get-stats: lookup
  analyze-schema: none
  generate-schema-validator: none
  compare-schemas: none
  explain-query: none
  analyze-query-patterns: none
  bulk-operations: multi
  create-timeseries: create collection
  collation-query: list document
  text-search: list document
  geo-query: list document
  transaction: multi
  map-reduce: none
  watch-changes: none
  gridfs-operation: multi
  clear-cache: none
  shard-status: none
  export-data: none
