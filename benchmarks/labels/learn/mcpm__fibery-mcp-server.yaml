version: 1
entities: {database: null, entity: database}
tools:
  current_date: none
  list_databases: list database
  describe_database: get database
  query_database: list entity
  create_entity: create entity
  update_entity: update entity
