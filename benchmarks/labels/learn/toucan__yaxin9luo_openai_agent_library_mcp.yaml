version: 1
entities: {}
tools:
  search_docs: lookup
  search_github: lookup
  get_section: lookup
  search_files: lookup
  get_code_examples: lookup
  get_api_docs: lookup
  get_github_file: lookup
  get_doc_index: lookup
  get_doc: lookup
  list_github_structure: lookup
  run_diagnostics: none
