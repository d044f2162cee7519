version: 1
entities: {doc: null, table: doc, row: table}
tools:
  CODA__LIST_DOCS: list doc
  CODA__LIST_TABLES: list table
  CODA__LIST_ROWS: list row
  CODA__GET_ROW: get row
  CODA__DELETE_ROW: delete row
