version: 1
entities: {}
tools:
  ssh_exec: none
