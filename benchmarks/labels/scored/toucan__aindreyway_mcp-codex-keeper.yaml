version: 1
entities: {documentation: null}
tools:
  list_documentation: list documentation
  add_documentation: create documentation
  update_documentation: update documentation
  search_documentation: list documentation
  remove_documentation: delete documentation
