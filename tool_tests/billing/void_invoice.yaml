version: 1
tool: void_invoice
cases:
- name: clears what is due, once
  origin: independent
  steps:
  - {insert: customers, values: {name: Acme, net_days: 14}, save: customer}
  - {insert: subscriptions, values: {customer_id: '${customer.id}', seats: 5}, save: subscription}
  - insert: invoices
    values:
      customer_id: ${customer.id}
      subscription_id: ${subscription.id}
      status: open
      total: 900
      amount_due: 900
    save: invoice
  - call: void_invoice
    args: {invoice_id: '${invoice.id}'}
    result: {status: void, total: 900, amount_due: 0}
  - {call: void_invoice, args: {invoice_id: '${invoice.id}'}, refused: already void}
- name: refuses once any money has come
  origin: independent
  steps:
  - {insert: customers, values: {name: Acme, net_days: 14}, save: customer}
  - {insert: subscriptions, values: {customer_id: '${customer.id}', seats: 5}, save: subscription}
  - insert: invoices
    values:
      customer_id: ${customer.id}
      subscription_id: ${subscription.id}
      status: open
      total: 900
      amount_due: 900
    save: invoice
  - {call: record_payment, args: {invoice_id: '${invoice.id}', amount: 1}}
  - {call: void_invoice, args: {invoice_id: '${invoice.id}'}, refused: partly paid}
  - {call: record_payment, args: {invoice_id: '${invoice.id}'}}
  - {call: void_invoice, args: {invoice_id: '${invoice.id}'}, refused: refund_invoice}
- name: changes the invoice
  origin: blueprint
  steps:
  - {insert: invoices, values: {amount_due: 701, status: draft}, save: invoice}
  - call: void_invoice
    args: {invoice_id: '${invoice.id}'}
    result: {id: '${invoice.id}'}
    changes:
    - {op: update, table: invoices, values: {id: '${invoice.id}', status: void, amount_due: 0}, only: [status, amount_due]}
- name: refuses keys that fit no invoice
  origin: blueprint
  steps:
  - {insert: invoices, values: {amount_due: 701, status: draft}, save: invoice}
  - {call: void_invoice, args: {invoice_id: in_7000001}, refused: true}
  - call: void_invoice
    args: {invoice_id: '${invoice.id}'}
    result: {id: '${invoice.id}'}
    changes:
    - {op: update, table: invoices, values: {id: '${invoice.id}', status: void, amount_due: 0}, only: [status, amount_due]}
- name: minds the status of the invoice
  origin: blueprint
  steps:
  - {insert: invoices, values: {amount_due: 714, status: paid}, save: invoice}
  - {call: void_invoice, args: {invoice_id: '${invoice.id}'}, refused: paid}
  - {insert: invoices, values: {amount_due: 727, status: open}, save: invoice2}
  - call: void_invoice
    args: {invoice_id: '${invoice2.id}'}
    result: {id: '${invoice2.id}'}
    changes:
    - {op: update, table: invoices, values: {id: '${invoice2.id}', status: void, amount_due: 0}, only: [status, amount_due]}
- name: is seen by get_invoice
  origin: blueprint
  steps:
  - {insert: invoices, values: {amount_due: 701, status: draft}, save: invoice}
  - {call: void_invoice, args: {invoice_id: '${invoice.id}'}}
  - call: get_invoice
    args: {invoice_id: '${invoice.id}'}
    has: [{id: '${invoice.id}', status: void, amount_due: 0}]
