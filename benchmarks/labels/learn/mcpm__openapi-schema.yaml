version: 1
entities: {}
tools:
  list-endpoints: lookup
  get-endpoint: lookup
  get-request-body: lookup
  get-response-schema: lookup
  get-path-parameters: lookup
  list-components: lookup
  get-component: lookup
  list-security-schemes: lookup
  get-examples: lookup
  search-schema: lookup
