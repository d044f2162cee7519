version: 1
entities: {}
tools:
  excel_copy_sheet: none
  excel_create_table: none
  excel_describe_sheets: none
  excel_read_sheet: none
  excel_write_to_sheet: none
