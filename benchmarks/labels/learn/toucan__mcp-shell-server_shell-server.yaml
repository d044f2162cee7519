version: 1
entities: {}
tools:
  shell_execute: none
