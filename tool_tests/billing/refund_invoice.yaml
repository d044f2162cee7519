version: 1
tool: refund_invoice
cases:
- name: gives back the whole total, once
  origin: independent
  steps:
  - {insert: customers, values: {name: Acme, net_days: 14}, save: customer}
  - {insert: subscriptions, values: {customer_id: '${customer.id}', seats: 5}, save: subscription}
  - insert: invoices
    values:
      customer_id: ${customer.id}
      subscription_id: ${subscription.id}
      status: paid
      total: 900
      paid_at: '2025-01-15T00:00:00Z'
    save: invoice
  - call: refund_invoice
    args: {invoice_id: '${invoice.id}', reason: billing_error}
    result: {invoice_id: '${invoice.id}', amount: 900, reason: billing_error}
  - {call: get_invoice, args: {invoice_id: '${invoice.id}'}, result: {status: refunded}}
  - call: get_subscription
    args: {subscription_id: '${subscription.id}'}
    result: {status: active, payment_status: refunded}
  - {call: refund_invoice, args: {invoice_id: '${invoice.id}'}, refused: only a paid invoice}
- name: refuses a draft
  origin: independent
  steps:
  - {insert: customers, values: {name: Acme, net_days: 14}, save: customer}
  - {insert: subscriptions, values: {customer_id: '${customer.id}', seats: 5}, save: subscription}
  - insert: invoices
    values: {customer_id: '${customer.id}', subscription_id: '${subscription.id}', status: draft}
    save: invoice
  - {call: refund_invoice, args: {invoice_id: '${invoice.id}'}, refused: only a paid invoice}
- name: refuses a payment from over a year ago
  origin: independent
  steps:
  - {insert: customers, values: {name: Acme, net_days: 14}, save: customer}
  - {insert: subscriptions, values: {customer_id: '${customer.id}', seats: 5}, save: subscription}
  - insert: invoices
    values:
      customer_id: ${customer.id}
      subscription_id: ${subscription.id}
      status: paid
      total: 900
      paid_at: '2025-01-14T23:00:00Z'
    save: invoice
  - {call: refund_invoice, args: {invoice_id: '${invoice.id}'}, refused: over a year ago}
- name: refuses an id that names nothing
  origin: independent
  steps:
  - {call: refund_invoice, args: {invoice_id: in_999}, refused: in_999}
