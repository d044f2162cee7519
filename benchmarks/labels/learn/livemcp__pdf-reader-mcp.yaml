version: 1
entities: {}
tools:
  read_pdf: none
