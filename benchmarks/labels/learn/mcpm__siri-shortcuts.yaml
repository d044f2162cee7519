version: 1
entities: {}
tools:
  list_shortcuts: none
  open_shortcut: none
  run_shortcut: none
