version: 1
entities: {}
tools:
  pack_codebase: none
  pack_remote_repository: none
  read_repomix_output: none
  file_system_read_file: none
  file_system_read_directory: none
