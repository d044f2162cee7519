version: 1
entities: {}
tools:
  convert_markdown_to_mindmap: none
