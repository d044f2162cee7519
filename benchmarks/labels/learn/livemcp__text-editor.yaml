version: 1
entities: {}
tools:
  get_text_file_contents: none
  edit_text_file_contents: none
