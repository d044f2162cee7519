version: 1
entities: {}
tools:
  initialize_memory_bank: none
  update_document: none
  query_memory_bank: none
  export_memory_bank: none
  create_cursor_rules: none
