version: 1
entities: {spreadsheet: null, sheet: spreadsheet}
tools:
  getSpreadsheet: get spreadsheet
  getSheetData: get sheet
