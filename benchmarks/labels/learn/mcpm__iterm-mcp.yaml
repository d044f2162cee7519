version: 1
entities: {}
tools:
  write_to_terminal: none
  read_terminal_output: none
  send_control_character: none
