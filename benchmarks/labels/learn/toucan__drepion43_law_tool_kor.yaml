version: 1
entities: {}
tools:
  pdf_url: lookup
  load_pdf: none
