version: 1
entities: {table: null}
tools:
  connect_database: none
  execute_query: none
  begin_transaction: none
  commit_transaction: none
  rollback_transaction: none
  show_transaction_history: none
  rollback_to_step: none
  full_rollback: none
  show_tables: list table
  describe_table: get table
  disconnect_database: none
