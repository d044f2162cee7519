version: 1
entities: {ssh_connection: null}
tools:
  execute_command: none
  get_command_history: none
  ssh_execute: none
  ssh_disconnect: none
  create_ssh_connection: create ssh_connection
  read_ssh_connections: list ssh_connection
  update_ssh_connection: update ssh_connection
  delete_ssh_connection: delete ssh_connection
  get_current_directory: none
