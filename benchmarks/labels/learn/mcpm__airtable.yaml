version: 1
entities: {base: null, table: base, field: table, record: table}
tools:
  list_bases: list base
  list_tables: list table
  create_table: create table
  update_table: update table
  create_field: create field
  update_field: update field
  list_records: list record
  create_record: create record
  update_record: update record
  delete_record: delete record
  search_records: list record
  get_record: get record
