version: 1
entities: {}
tools:
  search_books_tool: lookup
