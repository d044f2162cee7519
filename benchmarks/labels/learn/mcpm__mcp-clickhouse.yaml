version: 1
entities: {database: null, table: database}
tools:
  list_databases: list database
  list_tables: list table
  run_select_query: none
