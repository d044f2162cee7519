version: 1
tool: list_disputes
cases:
- name: lists the disputes
  origin: blueprint
  steps:
  - {insert: disputes, save: dispute}
  - {call: list_disputes, has: [{id: '${dispute.id}'}], changes: []}
- name: filters by payment_id
  origin: blueprint
  steps:
  - {insert: payments, save: payment}
  - {insert: payments, save: payment2}
  - {insert: disputes, values: {payment_id: '${payment2.id}'}, save: dispute}
  - {insert: disputes, values: {payment_id: '${payment.id}'}, save: dispute2}
  - call: list_disputes
    args: {payment_id: '${payment.id}'}
    has: [{id: '${dispute2.id}'}]
    lacks: [{id: '${dispute.id}'}]
- name: filters by status
  origin: blueprint
  steps:
  - {insert: disputes, values: {status: under_review}, save: dispute}
  - {insert: disputes, values: {status: needs_response}, save: dispute2}
  - call: list_disputes
    args: {status: needs_response}
    has: [{id: '${dispute2.id}'}]
    lacks: [{id: '${dispute.id}'}]
- name: filters by due_before
  origin: blueprint
  steps:
  - {insert: disputes, values: {due_on: '2043-03-15'}, save: dispute}
  - {insert: disputes, values: {due_on: '2042-03-15'}, save: dispute2}
  - call: list_disputes
    args: {due_before: '2043-03-15'}
    has: [{id: '${dispute2.id}'}]
    lacks: [{id: '${dispute.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: disputes, save: dispute}
  - {insert: disputes, save: dispute2}
  - call: list_disputes
    args: {limit: 1}
    result: {disputes: [{id: '${dispute2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: disputes, save: dispute}
  - {insert: disputes, save: dispute2}
  - call: list_disputes
    args: {limit: 1}
    save: start
    has: [{id: '${dispute2.id}'}]
  - call: list_disputes
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${dispute.id}'}]
    lacks: [{id: '${dispute2.id}'}]
- name: refuses an unknown payment_id
  origin: blueprint
  steps:
  - {insert: payments, save: payment}
  - {insert: payments, save: payment2}
  - {insert: disputes, values: {payment_id: '${payment.id}'}, save: dispute}
  - {call: list_disputes, args: {payment_id: pay_f9df682199}, refused: true}
  - call: list_disputes
    args: {payment_id: '${payment.id}'}
    has: [{id: '${dispute.id}'}]
