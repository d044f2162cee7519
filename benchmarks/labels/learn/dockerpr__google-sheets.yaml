version: 1
entities: {spreadsheet: null, sheet: spreadsheet}
tools:
  read_sheet: none
  write_sheet: none
  append_rows: none
  create_spreadsheet: create spreadsheet
  list_sheets: list sheet
  get_spreadsheet_info: get spreadsheet
  clear_range: none
  add_sheet: create sheet
  delete_rows: none
  find_and_replace: none
  format_cells: none
  rename_sheet: update sheet
  delete_sheet: delete sheet
  duplicate_sheet: create sheet
  insert_rows_columns: none
  delete_columns: none
  sort_range: none
  freeze_rows_columns: none
  add_conditional_formatting: none
  batch_get_values: none
  batch_update_values: none
  batch_clear_values: none
  copy_sheet_to: create sheet
  move_dimension: none
  delete_duplicates: none
  trim_whitespace: none
  insert_range: none
  delete_range: none
