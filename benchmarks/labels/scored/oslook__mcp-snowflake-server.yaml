version: 1
entities: {insight: null}
tools:
  read_query: none
  list_tables: none
  describe_table: none
  append_insight: create insight
  write_query: none
  create_table: none
