version: 1
tool: list_invoices
cases:
- name: lists the invoices
  origin: blueprint
  steps:
  - {insert: invoices, save: invoice}
  - {call: list_invoices, has: [{id: '${invoice.id}'}], changes: []}
- name: filters by customer_id
  origin: blueprint
  steps:
  - {insert: customers, save: company}
  - {insert: customers, save: company2}
  - {insert: invoices, values: {customer_id: '${company2.id}'}, save: invoice}
  - {insert: invoices, values: {customer_id: '${company.id}'}, save: invoice2}
  - call: list_invoices
    args: {customer_id: '${company.id}'}
    has: [{id: '${invoice2.id}'}]
    lacks: [{id: '${invoice.id}'}]
- name: filters by subscription_id
  origin: blueprint
  steps:
  - {insert: subscriptions, save: subscription}
  - {insert: subscriptions, save: subscription2}
  - insert: invoices
    values: {subscription_id: '${subscription2.id}'}
    save: invoice
  - insert: invoices
    values: {subscription_id: '${subscription.id}'}
    save: invoice2
  - call: list_invoices
    args: {subscription_id: '${subscription.id}'}
    has: [{id: '${invoice2.id}'}]
    lacks: [{id: '${invoice.id}'}]
- name: filters by status
  origin: blueprint
  steps:
  - {insert: invoices, values: {status: open}, save: invoice}
  - {insert: invoices, values: {status: draft}, save: invoice2}
  - call: list_invoices
    args: {status: draft}
    has: [{id: '${invoice2.id}'}]
    lacks: [{id: '${invoice.id}'}]
- name: filters by due_before
  origin: blueprint
  steps:
  - {insert: invoices, values: {due_date: '2043-03-15'}, save: invoice}
  - {insert: invoices, values: {due_date: '2042-03-15'}, save: invoice2}
  - call: list_invoices
    args: {due_before: '2043-03-15'}
    has: [{id: '${invoice2.id}'}]
    lacks: [{id: '${invoice.id}'}]
- name: filters by min_total
  origin: blueprint
  steps:
  - {insert: invoices, values: {total: 1999000000}, save: invoice}
  - {insert: invoices, values: {total: 2000000000}, save: invoice2}
  - {insert: invoices, values: {total: 2001000000}, save: invoice3}
  - call: list_invoices
    args: {min_total: 2000000000}
    has: [{id: '${invoice2.id}'}, {id: '${invoice3.id}'}]
    lacks: [{id: '${invoice.id}'}]
- name: sorts by sort
  origin: blueprint
  steps:
  - {insert: invoices, values: {due_date: '1989-01-01T00:00:00Z'}, save: invoice}
  - {insert: invoices, values: {due_date: '1990-01-01T00:00:00Z'}, save: invoice2}
  - {call: list_invoices, args: {sort: due_date}, save: page}
  - select: invoices
    values: {id: '${page.invoices.0.id}'}
    result: {id: '${invoice.id}'}
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: invoices, save: invoice}
  - {insert: invoices, save: invoice2}
  - call: list_invoices
    args: {limit: 1}
    result: {invoices: [{id: '${invoice2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: invoices, save: invoice}
  - {insert: invoices, save: invoice2}
  - call: list_invoices
    args: {limit: 1}
    save: start
    has: [{id: '${invoice2.id}'}]
  - call: list_invoices
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${invoice.id}'}]
    lacks: [{id: '${invoice2.id}'}]
- name: refuses an unknown customer_id
  origin: blueprint
  steps:
  - {insert: customers, save: company}
  - {insert: customers, save: company2}
  - {insert: invoices, values: {customer_id: '${company.id}'}, save: invoice}
  - {call: list_invoices, args: {customer_id: cus_7000003}, refused: true}
  - call: list_invoices
    args: {customer_id: '${company.id}'}
    has: [{id: '${invoice.id}'}]
