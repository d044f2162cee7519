version: 1
entities: {}
tools:
  learn_shopify_api: lookup
  search_docs_chunks: lookup
  validate_component_codeblocks: compute
  validate_graphql_codeblocks: compute
  validate_theme: none
