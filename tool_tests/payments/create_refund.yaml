version: 1
tool: create_refund
cases:
- name: refunds a part, and then the rest
  origin: independent
  steps:
  - insert: payments
    values: {status: captured, amount_cents: 10000}
    save: payment
  - call: create_refund
    args: {payment_id: '${payment.id}', reason: goodwill, amount_cents: 2500}
    changes:
    - op: insert
      table: refunds
      values: {status: succeeded, amount_cents: 2500}
    - op: update
      table: payments
      values: {status: partially_refunded, refunded_cents: 2500}
  - call: create_refund
    args: {payment_id: '${payment.id}', reason: goodwill, amount_cents: 7501}
    refused: Only 7500 cents
  - call: create_refund
    args: {payment_id: '${payment.id}', reason: goodwill}
    changes:
    - {op: insert, table: refunds, values: {amount_cents: 7500}}
    - op: update
      table: payments
      values: {status: refunded, refunded_cents: 10000}
  - call: create_refund
    args: {payment_id: '${payment.id}', reason: goodwill, amount_cents: 1}
    refused: already has the money
- name: holds what passes the limit, even in pieces
  origin: independent
  steps:
  - insert: payments
    values: {status: captured, amount_cents: 30000}
    save: payment
  - call: create_refund
    args: {payment_id: '${payment.id}', reason: goodwill, amount_cents: 20000}
    result: {status: succeeded}
  - call: create_refund
    args: {payment_id: '${payment.id}', reason: goodwill, amount_cents: 1}
    changes: [{op: insert, table: refunds, values: {status: pending_approval}}]
- name: counts waiting refunds against what is left
  origin: independent
  steps:
  - insert: payments
    values: {status: captured, amount_cents: 30000}
    save: payment
  - call: create_refund
    args: {payment_id: '${payment.id}', reason: goodwill}
  - call: create_refund
    args: {payment_id: '${payment.id}', reason: goodwill}
    refused: Only 0 cents
- name: ties a return's refund to the return
  origin: independent
  steps:
  - insert: payments
    values: {status: captured, amount_cents: 10000}
    save: payment
  - call: create_refund
    args: {payment_id: '${payment.id}', reason: return, amount_cents: 100}
    refused: return_id
  - call: create_refund
    args:
      payment_id: ${payment.id}
      reason: goodwill
      amount_cents: 100
      return_id: RMA-1
    refused: return_id
  - call: create_refund
    args:
      payment_id: ${payment.id}
      reason: return
      amount_cents: 100
      return_id: RMA-1
    result: {return_id: RMA-1}
- name: points to a void before capture
  origin: independent
  steps:
  - insert: payments
    values: {status: authorized, amount_cents: 10000}
    save: payment
  - call: create_refund
    args: {payment_id: '${payment.id}', reason: goodwill}
    refused: void_payment
- name: refuses a disputed payment
  origin: independent
  steps:
  - insert: payments
    values: {status: captured, amount_cents: 10000}
    save: payment
  - {insert: disputes, values: {payment_id: '${payment.id}'}}
  - call: create_refund
    args: {payment_id: '${payment.id}', reason: goodwill}
    refused: accept_dispute
