version: 1
tool: get_invoice
cases:
- name: gives the invoice
  origin: blueprint
  steps:
  - {insert: invoices, save: invoice}
  - {insert: lines, values: {invoice_id: '${invoice.id}'}, save: line_item}
  - {insert: payments, values: {invoice_id: '${invoice.id}'}, save: payment}
  - {insert: refunds, values: {invoice_id: '${invoice.id}'}, save: refund}
  - call: get_invoice
    args: {invoice_id: '${invoice.id}'}
    result: {id: '${invoice.id}'}
    has:
    - {lines: [{id: '${line_item.id}'}]}
    - {payments: [{id: '${payment.id}'}]}
    - {refunds: [{id: '${refund.id}'}]}
    changes: []
- name: refuses keys that fit no invoice
  origin: blueprint
  steps:
  - {insert: invoices, save: invoice}
  - {insert: lines, values: {invoice_id: '${invoice.id}'}, save: line_item}
  - {insert: payments, values: {invoice_id: '${invoice.id}'}, save: payment}
  - {insert: refunds, values: {invoice_id: '${invoice.id}'}, save: refund}
  - {call: get_invoice, args: {invoice_id: in_7000004}, refused: true}
  - call: get_invoice
    args: {invoice_id: '${invoice.id}'}
    result: {id: '${invoice.id}'}
    has:
    - {lines: [{id: '${line_item.id}'}]}
    - {payments: [{id: '${payment.id}'}]}
    - {refunds: [{id: '${refund.id}'}]}
    changes: []
