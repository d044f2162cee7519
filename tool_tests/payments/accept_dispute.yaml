version: 1
tool: accept_dispute
cases:
- name: charges the payment back
  origin: independent
  steps:
  - insert: payments
    values: {status: captured, amount_cents: 10000}
    save: payment
  - insert: disputes
    values: {reason: fraudulent, due_on: '2026-01-15', payment_id: '${payment.id}'}
    save: dispute
  - call: accept_dispute
    args: {dispute_id: '${dispute.id}'}
    changes:
    - {op: update, table: disputes, values: {status: lost}}
    - {op: update, table: payments, values: {status: charged_back}}
- name: refuses a dispute that was decided
  origin: independent
  steps:
  - insert: disputes
    values: {reason: fraudulent, due_on: '2026-01-15', status: won}
    save: dispute
  - call: accept_dispute
    args: {dispute_id: '${dispute.id}'}
    refused: already won
