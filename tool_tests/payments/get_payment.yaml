version: 1
tool: get_payment
cases:
- name: gives the payment
  origin: blueprint
  steps:
  - {insert: payments, save: payment}
  - {insert: refunds, values: {payment_id: '${payment.id}'}, save: refund}
  - {insert: disputes, values: {payment_id: '${payment.id}'}, save: dispute}
  - call: get_payment
    args: {payment_id: '${payment.id}'}
    result: {id: '${payment.id}'}
    has: [{refunds: [{id: '${refund.id}'}]}, {disputes: [{id: '${dispute.id}'}]}]
    changes: []
- name: refuses keys that fit no payment
  origin: blueprint
  steps:
  - {insert: payments, save: payment}
  - {insert: refunds, values: {payment_id: '${payment.id}'}, save: refund}
  - {insert: disputes, values: {payment_id: '${payment.id}'}, save: dispute}
  - {call: get_payment, args: {payment_id: pay_f9df682199}, refused: true}
  - call: get_payment
    args: {payment_id: '${payment.id}'}
    result: {id: '${payment.id}'}
    has: [{refunds: [{id: '${refund.id}'}]}, {disputes: [{id: '${dispute.id}'}]}]
    changes: []
