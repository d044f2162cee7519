version: 1
entities: {memory: null}
tools:
  create_text_file: none
  replace_content: none
  replace_in_files: none
  replace_symbol_body: none
  insert_after_symbol: none
  insert_before_symbol: none
  read_file: none
  list_dir: none
  find_file: none
  search_for_pattern: none
  get_symbols_overview: none
  find_symbol: none
  find_referencing_symbols: none
  find_implementations: none
  find_declaration: none
  get_diagnostics_for_file: none
  rename_symbol: none
  safe_delete_symbol: none
  write_memory: upsert memory
  read_memory: get memory
  list_memories: list memory
  delete_memory: delete memory
  rename_memory: update memory
  edit_memory: update memory
  execute_shell_command: none
  activate_project: none
  get_current_config: none
  onboarding: none
  initial_instructions: none
