version: 1
tool: list_payments
cases:
- name: lists the payments
  origin: blueprint
  steps:
  - {insert: payments, save: payment}
  - {call: list_payments, has: [{id: '${payment.id}'}], changes: []}
- name: filters by invoice_id
  origin: blueprint
  steps:
  - {insert: invoices, save: invoice}
  - {insert: invoices, save: invoice2}
  - {insert: payments, values: {invoice_id: '${invoice2.id}'}, save: payment}
  - {insert: payments, values: {invoice_id: '${invoice.id}'}, save: payment2}
  - call: list_payments
    args: {invoice_id: '${invoice.id}'}
    has: [{id: '${payment2.id}'}]
    lacks: [{id: '${payment.id}'}]
- name: filters by method
  origin: blueprint
  steps:
  - {insert: payments, values: {method: bank_transfer}, save: payment}
  - {insert: payments, values: {method: card}, save: payment2}
  - call: list_payments
    args: {method: card}
    has: [{id: '${payment2.id}'}]
    lacks: [{id: '${payment.id}'}]
- name: filters by since
  origin: blueprint
  steps:
  - insert: payments
    values: {created_at: '2042-03-15T12:00:00Z'}
    save: payment
  - insert: payments
    values: {created_at: '2043-03-15T12:00:00Z'}
    save: payment2
  - insert: payments
    values: {created_at: '2044-03-15T12:00:00Z'}
    save: payment3
  - call: list_payments
    args: {since: '2043-03-15T12:00:00Z'}
    has: [{id: '${payment2.id}'}, {id: '${payment3.id}'}]
    lacks: [{id: '${payment.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: payments, save: payment}
  - {insert: payments, save: payment2}
  - call: list_payments
    args: {limit: 1}
    result: {payments: [{id: '${payment2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: payments, save: payment}
  - {insert: payments, save: payment2}
  - call: list_payments
    args: {limit: 1}
    save: start
    has: [{id: '${payment2.id}'}]
  - call: list_payments
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${payment.id}'}]
    lacks: [{id: '${payment2.id}'}]
- name: refuses an unknown invoice_id
  origin: blueprint
  steps:
  - {insert: invoices, save: invoice}
  - {insert: invoices, save: invoice2}
  - {insert: payments, values: {invoice_id: '${invoice.id}'}, save: payment}
  - {call: list_payments, args: {invoice_id: in_7000003}, refused: true}
  - call: list_payments
    args: {invoice_id: '${invoice.id}'}
    has: [{id: '${payment.id}'}]
