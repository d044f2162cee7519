version: 1
entities: {}
tools:
  shell_exec: none
