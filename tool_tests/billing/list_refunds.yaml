version: 1
tool: list_refunds
cases:
- name: lists the refunds
  origin: blueprint
  steps:
  - {insert: refunds, save: refund}
  - {call: list_refunds, has: [{id: '${refund.id}'}], changes: []}
- name: filters by invoice_id
  origin: blueprint
  steps:
  - {insert: invoices, save: invoice}
  - {insert: invoices, save: invoice2}
  - {insert: refunds, values: {invoice_id: '${invoice2.id}'}, save: refund}
  - {insert: refunds, values: {invoice_id: '${invoice.id}'}, save: refund2}
  - call: list_refunds
    args: {invoice_id: '${invoice.id}'}
    has: [{id: '${refund2.id}'}]
    lacks: [{id: '${refund.id}'}]
- name: filters by reason
  origin: blueprint
  steps:
  - {insert: refunds, values: {reason: billing_error}, save: refund}
  - {insert: refunds, values: {reason: requested_by_customer}, save: refund2}
  - call: list_refunds
    args: {reason: requested_by_customer}
    has: [{id: '${refund2.id}'}]
    lacks: [{id: '${refund.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: refunds, save: refund}
  - {insert: refunds, save: refund2}
  - call: list_refunds
    args: {limit: 1}
    result: {refunds: [{id: '${refund2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: refunds, save: refund}
  - {insert: refunds, save: refund2}
  - call: list_refunds
    args: {limit: 1}
    save: start
    has: [{id: '${refund2.id}'}]
  - call: list_refunds
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${refund.id}'}]
    lacks: [{id: '${refund2.id}'}]
- name: refuses an unknown invoice_id
  origin: blueprint
  steps:
  - {insert: invoices, save: invoice}
  - {insert: invoices, save: invoice2}
  - {insert: refunds, values: {invoice_id: '${invoice.id}'}, save: refund}
  - {call: list_refunds, args: {invoice_id: in_7000003}, refused: true}
  - call: list_refunds
    args: {invoice_id: '${invoice.id}'}
    has: [{id: '${refund.id}'}]
