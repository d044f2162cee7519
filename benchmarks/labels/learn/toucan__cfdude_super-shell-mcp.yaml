version: 1
entities: {whitelist_entry: null, command: null}
tools:
  get_platform_info: none
  execute_command: none
  get_whitelist: list whitelist_entry
  add_to_whitelist: create whitelist_entry
  update_security_level: update whitelist_entry
  remove_from_whitelist: delete whitelist_entry
  get_pending_commands: list command
  approve_command: transition command
  deny_command: transition command
