version: 1
entities: {}
tools:
  execute_shell_command: none
  create_diff: none
  open_file: none
  open_project: none
  check_extension_status: none
  get_extension_port: none
  list_available_projects: none
  get_active_tabs: none
  get_context_tabs: none
