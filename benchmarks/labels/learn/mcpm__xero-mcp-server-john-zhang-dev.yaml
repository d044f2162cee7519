version: 1
entities: {bank_transaction: null, contact: null, account: null, invoice: null, journal: null, organisation: null, payment: null, quote: null}
tools:
  authenticate: none
  create_bank_transactions: create bank_transaction
  create_contacts: create contact
  get_balance_sheet: lookup
  list_accounts: list account
  list_bank_transactions: list bank_transaction
  list_contacts: list contact
  list_invoices: list invoice
  list_journals: list journal
  list_organisations: list organisation
  list_payments: list payment
  list_quotes: list quote
