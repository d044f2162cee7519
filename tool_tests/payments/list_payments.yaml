version: 1
tool: list_payments
cases:
- name: lists the payments
  origin: blueprint
  steps:
  - {insert: payments, save: payment}
  - {call: list_payments, has: [{id: '${payment.id}'}], changes: []}
- name: filters by order_id
  origin: blueprint
  steps:
  - {insert: payments, values: {order_id: early-summit-597}, save: payment}
  - {insert: payments, values: {order_id: lunar-meadow-141}, save: payment2}
  - call: list_payments
    args: {order_id: lunar-meadow-141}
    has: [{id: '${payment2.id}'}]
    lacks: [{id: '${payment.id}'}]
- name: filters by customer_email
  origin: blueprint
  steps:
  - insert: payments
    values: {customer_email: lunar.harbor71@example.com}
    save: payment
  - insert: payments
    values: {customer_email: lunar.meadow15@example.com}
    save: payment2
  - call: list_payments
    args: {customer_email: lunar.meadow15@example.com}
    has: [{id: '${payment2.id}'}]
    lacks: [{id: '${payment.id}'}]
- name: filters by status
  origin: blueprint
  steps:
  - {insert: payments, values: {status: captured}, save: payment}
  - {insert: payments, values: {status: authorized}, save: payment2}
  - call: list_payments
    args: {status: authorized}
    has: [{id: '${payment2.id}'}]
    lacks: [{id: '${payment.id}'}]
- name: filters by since
  origin: blueprint
  steps:
  - {insert: payments, values: {created_at: '2042-03-15'}, save: payment}
  - {insert: payments, values: {created_at: '2043-03-15'}, save: payment2}
  - {insert: payments, values: {created_at: '2044-03-15'}, save: payment3}
  - call: list_payments
    args: {since: '2043-03-15'}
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
