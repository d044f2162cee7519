version: 1
entities: {}
tools:
  generate_mermaid_diagram: none
