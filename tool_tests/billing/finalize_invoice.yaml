version: 1
tool: finalize_invoice
cases:
- name: issues a draft that has lines, on the customer's terms
  origin: independent
  steps:
  - {insert: customers, values: {name: Acme, net_days: 14}, save: customer}
  - {insert: subscriptions, values: {customer_id: '${customer.id}', seats: 5}, save: subscription}
  - insert: invoices
    values: {customer_id: '${customer.id}', subscription_id: '${subscription.id}', status: draft}
    save: invoice
  - {call: finalize_invoice, args: {invoice_id: '${invoice.id}'}, refused: has no lines}
  - {call: add_invoice_line, args: {invoice_id: '${invoice.id}', description: Training, unit_amount: 45000}}
  - call: finalize_invoice
    args: {invoice_id: '${invoice.id}'}
    result: {status: open, amount_due: 45000, due_date: '2026-01-29'}
  - {call: finalize_invoice, args: {invoice_id: '${invoice.id}'}, refused: not a draft}
- name: refuses an id that names nothing
  origin: independent
  steps:
  - {call: finalize_invoice, args: {invoice_id: in_999}, refused: in_999}
