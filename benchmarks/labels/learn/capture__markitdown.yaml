version: 1
entities: {}
tools:
  convert_to_markdown: none
