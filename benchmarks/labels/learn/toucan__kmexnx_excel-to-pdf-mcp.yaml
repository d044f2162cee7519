version: 1
entities: {}
tools:
  convert_excel_to_pdf: none
  convert_numbers_to_pdf: none
