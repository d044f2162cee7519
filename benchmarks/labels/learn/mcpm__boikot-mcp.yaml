version: 1
entities: {}
tools:
  lookup_company_information: lookup
