version: 1
entities: {table: null, row: table}
tools:
  execute_query: none
  list_tables: list table
  get_table_schema: get table
  sample_table_data: list row
