version: 1
tool: list_refunds
cases:
- name: lists the refunds
  origin: blueprint
  steps:
  - {insert: refunds, save: refund}
  - {call: list_refunds, has: [{id: '${refund.id}'}], changes: []}
- name: filters by payment_id
  origin: blueprint
  steps:
  - {insert: payments, save: payment}
  - {insert: payments, save: payment2}
  - {insert: refunds, values: {payment_id: '${payment2.id}'}, save: refund}
  - {insert: refunds, values: {payment_id: '${payment.id}'}, save: refund2}
  - call: list_refunds
    args: {payment_id: '${payment.id}'}
    has: [{id: '${refund2.id}'}]
    lacks: [{id: '${refund.id}'}]
- name: filters by return_id
  origin: blueprint
  steps:
  - {insert: refunds, values: {return_id: early-summit-597}, save: refund}
  - {insert: refunds, values: {return_id: lunar-meadow-141}, save: refund2}
  - call: list_refunds
    args: {return_id: lunar-meadow-141}
    has: [{id: '${refund2.id}'}]
    lacks: [{id: '${refund.id}'}]
- name: filters by status
  origin: blueprint
  steps:
  - {insert: refunds, values: {status: succeeded}, save: refund}
  - {insert: refunds, values: {status: pending_approval}, save: refund2}
  - call: list_refunds
    args: {status: pending_approval}
    has: [{id: '${refund2.id}'}]
    lacks: [{id: '${refund.id}'}]
- name: filters by reason
  origin: blueprint
  steps:
  - {insert: refunds, values: {reason: cancellation}, save: refund}
  - {insert: refunds, values: {reason: return}, save: refund2}
  - call: list_refunds
    args: {reason: return}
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
- name: refuses an unknown payment_id
  origin: blueprint
  steps:
  - {insert: payments, save: payment}
  - {insert: payments, save: payment2}
  - {insert: refunds, values: {payment_id: '${payment.id}'}, save: refund}
  - {call: list_refunds, args: {payment_id: pay_f9df682199}, refused: true}
  - call: list_refunds
    args: {payment_id: '${payment.id}'}
    has: [{id: '${refund.id}'}]
