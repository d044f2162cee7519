version: 1
entities: {}
tools:
  vim_buffer: none
  vim_command: none
  vim_status: none
  vim_edit: none
  vim_window: none
  vim_mark: none
  vim_register: none
  vim_visual: none
