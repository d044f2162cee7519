version: 1
tool: review_refund
cases:
- name: pays an approved refund, once
  origin: independent
  steps:
  - insert: payments
    values: {status: captured, amount_cents: 30000}
    save: payment
  - call: create_refund
    args: {payment_id: '${payment.id}', reason: goodwill}
    save: refund
  - call: review_refund
    args: {refund_id: '${refund.id}', decision: approve, reviewed_by: Ada Park}
    changes:
    - op: update
      table: refunds
      values: {status: succeeded, reviewed_by: Ada Park}
    - op: update
      table: payments
      values: {status: refunded, refunded_cents: 30000}
  - call: review_refund
    args: {refund_id: '${refund.id}', decision: approve, reviewed_by: Ada Park}
    refused: needs no review
- name: moves no money for a rejected one
  origin: independent
  steps:
  - insert: payments
    values: {status: captured, amount_cents: 30000}
    save: payment
  - call: create_refund
    args: {payment_id: '${payment.id}', reason: goodwill}
    save: refund
  - call: review_refund
    args: {refund_id: '${refund.id}', decision: reject, reviewed_by: Ada Park}
    changes: [{op: update, table: refunds, values: {status: rejected}}]
