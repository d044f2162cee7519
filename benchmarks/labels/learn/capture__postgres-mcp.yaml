version: 1
entities: {schema: null, object: schema}
tools:
  list_schemas: list schema
  list_objects: list object
  get_object_details: get object
  explain_query: none
  analyze_workload_indexes: none
  analyze_query_indexes: none
  analyze_db_health: none
  get_top_queries: none
  execute_sql: none
