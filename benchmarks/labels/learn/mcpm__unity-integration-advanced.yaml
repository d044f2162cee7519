version: 1
entities: {}
tools:
  get_current_scene_info: none
  get_game_objects_info: none
  execute_editor_command: none
  get_logs: none
  verify_connection: none
  get_editor_state: none
  read_file: none
  read_multiple_files: none
  write_file: none
  edit_file: none
  list_directory: none
  directory_tree: none
  search_files: none
  get_file_info: none
  find_assets_by_type: none
