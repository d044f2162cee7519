version: 1
entities: {payee: null, payment: null, balance: null}
tools:
  set-api-key: none
  create-test-rails-payee: create payee
  create-us-ach-payee: create payee
  create-crypto-payee: create payee
  send-payment: create payment
  search-payees: list payee
  get-balance: get balance
