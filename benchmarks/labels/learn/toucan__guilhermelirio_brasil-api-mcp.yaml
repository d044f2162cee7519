version: 1
entities: {}
tools:
  cep-search: lookup
  cnpj-search: lookup
  bank-search: lookup
  bank-list: lookup
  ddd-info: lookup
  ibge-states-list: lookup
  ibge-state-search: lookup
  ibge-municipalities-list: lookup
  cambio-currencies-list: lookup
  cambio-rate: lookup
  registrobr-domain-check: lookup
