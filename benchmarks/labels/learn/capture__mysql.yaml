version: 1
entities: {}
tools:
  execute_sql: none
  get_schema_info: none
  get_table_sample: none
