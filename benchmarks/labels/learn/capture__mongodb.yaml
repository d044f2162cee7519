version: 1
entities: {database: null, collection: database, index: collection, document: collection}
tools:
  aggregate-db: none
  aggregate: none
  collection-indexes: list index
  collection-schema: none
  collection-storage-size: lookup
  connect: none
  count: list document
  create-collection: create collection
  create-index: create index
  db-stats: lookup
  delete-many: delete document
  disconnect: none
  drop-collection: delete collection
  drop-database: delete database
  drop-index: delete index
  explain: none
  export: none
  find: list document
  insert-many: create document
  list-collections: list collection
  list-connections: none
  list-databases: list database
  mongodb-logs: none
  rename-collection: update collection
  update-many: update document
  list-knowledge-sources: lookup
  search-knowledge: lookup
