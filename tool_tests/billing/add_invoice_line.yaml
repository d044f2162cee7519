version: 1
tool: add_invoice_line
cases:
- name: raises a draft's total
  origin: independent
  steps:
  - {insert: customers, values: {name: Acme, net_days: 14}, save: customer}
  - {insert: subscriptions, values: {customer_id: '${customer.id}', seats: 5}, save: subscription}
  - insert: invoices
    values: {customer_id: '${customer.id}', subscription_id: '${subscription.id}', status: draft}
    save: invoice
  - call: add_invoice_line
    args: {invoice_id: '${invoice.id}', description: Training, unit_amount: 33333, quantity: 3}
    result: {amount: 99999}
  - call: add_invoice_line
    args: {invoice_id: '${invoice.id}', description: Travel, unit_amount: 1}
    result: {quantity: 1, amount: 1}
  - {call: get_invoice, args: {invoice_id: '${invoice.id}'}, result: {total: 100000, amount_due: 0}}
- name: refuses an issued invoice
  origin: independent
  steps:
  - {insert: customers, values: {name: Acme, net_days: 14}, save: customer}
  - {insert: subscriptions, values: {customer_id: '${customer.id}', seats: 5}, save: subscription}
  - insert: invoices
    values: {customer_id: '${customer.id}', subscription_id: '${subscription.id}', status: open}
    save: invoice
  - call: add_invoice_line
    args: {invoice_id: '${invoice.id}', description: Training, unit_amount: 100}
    refused: not a draft
- name: refuses an id that names nothing
  origin: independent
  steps:
  - call: add_invoice_line
    args: {invoice_id: in_999, description: Training, unit_amount: 100}
    refused: in_999
