version: 1
entities: {base: null, table: base, record: table, field: table, comment: record, attachment: record}
tools:
  list_records: list record
  search_records: list record
  list_bases: list base
  list_tables: list table
  describe_table: get table
  get_record: get record
  create_record: create record
  update_records: update record
  delete_records: delete record
  create_table: create table
  update_table: update table
  create_field: create field
  update_field: update field
  create_comment: create comment
  list_comments: list comment
  upload_attachment: create attachment
