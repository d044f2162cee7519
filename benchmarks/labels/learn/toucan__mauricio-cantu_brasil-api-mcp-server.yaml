version: 1
entities: {}
tools:
  get_postal_code_v1: lookup
  get_postal_code_v2: lookup
  get_isbn: lookup
  get_cnpj: lookup
  get_all_banks: lookup
  get_bank_by_code: lookup
