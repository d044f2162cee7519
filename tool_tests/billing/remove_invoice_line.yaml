version: 1
tool: remove_invoice_line
cases:
- name: lowers a draft's total
  origin: independent
  steps:
  - {insert: customers, values: {name: Acme, net_days: 14}, save: customer}
  - {insert: subscriptions, values: {customer_id: '${customer.id}', seats: 5}, save: subscription}
  - insert: invoices
    values: {customer_id: '${customer.id}', subscription_id: '${subscription.id}', total: 500}
    save: invoice
  - {insert: lines, values: {invoice_id: '${invoice.id}', amount: 200}, save: line}
  - {call: remove_invoice_line, args: {line_id: '${line.id}'}, result: {deleted: true}}
  - {call: get_invoice, args: {invoice_id: '${invoice.id}'}, result: {total: 300, lines: []}}
- name: refuses an issued invoice
  origin: independent
  steps:
  - {insert: customers, values: {name: Acme, net_days: 14}, save: customer}
  - {insert: subscriptions, values: {customer_id: '${customer.id}', seats: 5}, save: subscription}
  - insert: invoices
    values: {customer_id: '${customer.id}', subscription_id: '${subscription.id}', status: open, total: 500}
    save: invoice
  - {insert: lines, values: {invoice_id: '${invoice.id}', amount: 500}, save: line}
  - {call: remove_invoice_line, args: {line_id: '${line.id}'}, refused: not a draft}
- name: refuses an id that names nothing
  origin: independent
  steps:
  - {call: remove_invoice_line, args: {line_id: il_999999}, refused: il_999999}
