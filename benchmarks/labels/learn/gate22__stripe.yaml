version: 1
entities: {account: null, customer: null, product: null, price: product, payment_link: null, invoice: customer, invoice_item: invoice, balance: null, refund: payment_intent, payment_intent: null, subscription: customer, coupon: null, dispute: null, resource: null}
tools:
  STRIPE__SEARCH_STRIPE_DOCUMENTATION: lookup
  STRIPE__GET_STRIPE_ACCOUNT_INFO: get account
  STRIPE__CREATE_CUSTOMER: create customer
  STRIPE__LIST_CUSTOMERS: list customer
  STRIPE__CREATE_PRODUCT: create product
  STRIPE__LIST_PRODUCTS: list product
  STRIPE__CREATE_PRICE: create price
  STRIPE__LIST_PRICES: list price
  STRIPE__CREATE_PAYMENT_LINK: create payment_link
  STRIPE__CREATE_INVOICE: create invoice
  STRIPE__LIST_INVOICES: list invoice
  STRIPE__CREATE_INVOICE_ITEM: create invoice_item
  STRIPE__FINALIZE_INVOICE: transition invoice
  STRIPE__RETRIEVE_BALANCE: get balance
  STRIPE__CREATE_REFUND: create refund
  STRIPE__LIST_PAYMENT_INTENTS: list payment_intent
  STRIPE__LIST_SUBSCRIPTIONS: list subscription
  STRIPE__CANCEL_SUBSCRIPTION: transition subscription
  STRIPE__UPDATE_SUBSCRIPTION: update subscription
  STRIPE__LIST_COUPONS: list coupon
  STRIPE__CREATE_COUPON: create coupon
  STRIPE__UPDATE_DISPUTE: update dispute
  STRIPE__LIST_DISPUTES: list dispute
  STRIPE__SEARCH_STRIPE_RESOURCES: list resource
  STRIPE__FETCH_STRIPE_RESOURCES: get resource
