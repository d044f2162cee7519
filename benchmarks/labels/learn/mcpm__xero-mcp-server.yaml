version: 1
entities: {contact: null, invoice: null, account: null, tax_rate: null, quote: null, credit_note: null}
tools:
  list-contacts: list contact
  list-invoices: list invoice
  create-contact: create contact
  create-invoice: create invoice
  list-accounts: list account
  list-tax-rates: list tax_rate
  list-quotes: list quote
  create-quote: create quote
  update-contact: update contact
  update-invoice: update invoice
  list-credit-notes: list credit_note
  create-credit-note: create credit_note
