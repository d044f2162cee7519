version: 1
entities: {}
tools:
  execute_command: none
  get_command_history: none
  get_current_directory: none
  change_directory: none
  list_directory: none
  write_file: none
  read_file: none
  insert_file_content: none
  delete_file_content: none
  update_file_content: none
