version: 1
tool: create_invoice
cases:
- name: stores the invoice
  origin: blueprint
  steps:
  - {insert: customers, save: company}
  - call: create_invoice
    args: {customer_id: '${company.id}', memo: lunar-meadow-141}
    result: {}
    changes:
    - op: insert
      table: invoices
      values: {customer_id: '${company.id}', memo: lunar-meadow-141}
- name: needs only the required arguments
  origin: blueprint
  steps:
  - {insert: customers, save: company}
  - call: create_invoice
    args: {customer_id: '${company.id}'}
    result: {}
    changes: [{op: insert, table: invoices, values: {customer_id: '${company.id}'}}]
- name: makes a new invoice each time
  origin: blueprint
  steps:
  - {insert: customers, save: company}
  - call: create_invoice
    args: {customer_id: '${company.id}'}
    result: {}
    changes: [{op: insert, table: invoices, values: {customer_id: '${company.id}'}}]
  - {insert: customers, save: company2}
  - call: create_invoice
    args: {customer_id: '${company2.id}'}
    result: {}
    changes: [{op: insert, table: invoices, values: {customer_id: '${company2.id}'}}]
- name: refuses an unknown customer_id
  origin: blueprint
  steps:
  - {insert: customers, save: company}
  - {call: create_invoice, args: {customer_id: cus_7000001}, refused: true}
  - call: create_invoice
    args: {customer_id: '${company.id}'}
    result: {}
    changes: [{op: insert, table: invoices, values: {customer_id: '${company.id}'}}]
- name: is seen by get_invoice
  origin: blueprint
  steps:
  - {insert: customers, save: company}
  - {call: create_invoice, args: {customer_id: '${company.id}'}, save: made}
  - call: get_invoice
    args: {invoice_id: '${made.id}'}
    has: [{id: '${made.id}', customer_id: '${company.id}'}]
