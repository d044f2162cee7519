version: 1
entities: {}
tools:
  fetch__7Brepo_7D_documentation: lookup
  search__7Brepo_7D_documentation: lookup
  search__7Brepo_7D_code: lookup
  fetch_generic_url_content: lookup
