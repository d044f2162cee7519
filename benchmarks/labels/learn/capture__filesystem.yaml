version: 1
entities: {}
tools:
  read_file: none
  read_text_file: none
  read_media_file: none
  read_multiple_files: none
  write_file: none
  edit_file: none
  create_directory: none
  list_directory: none
  list_directory_with_sizes: none
  directory_tree: none
  move_file: none
  search_files: none
  get_file_info: none
  list_allowed_directories: none
