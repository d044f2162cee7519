version: 1
tool: capture_payment
cases:
- name: captures once, and rounds the fee to a cent
  origin: independent
  steps:
  - insert: payments
    values: {status: authorized, amount_cents: 1999}
    save: payment
  - call: capture_payment
    args: {payment_id: '${payment.id}'}
    changes:
    - {op: update, table: payments, values: {status: captured, fee_cents: 88}}
  - call: capture_payment
    args: {payment_id: '${payment.id}'}
    refused: already captured
- name: refuses a voided payment
  origin: independent
  steps:
  - insert: payments
    values: {status: voided, amount_cents: 10000}
    save: payment
  - call: capture_payment
    args: {payment_id: '${payment.id}'}
    refused: authorize_payment
