version: 1
tool: void_payment
cases:
- name: releases a hold, once
  origin: independent
  steps:
  - insert: payments
    values: {status: authorized, amount_cents: 10000}
    save: payment
  - call: void_payment
    args: {payment_id: '${payment.id}'}
    changes: [{op: update, table: payments, values: {status: voided}}]
  - call: void_payment
    args: {payment_id: '${payment.id}'}
    refused: already voided
- name: points to a refund after capture
  origin: independent
  steps:
  - insert: payments
    values: {status: captured, amount_cents: 10000}
    save: payment
  - call: void_payment
    args: {payment_id: '${payment.id}'}
    refused: create_refund
