version: 1
tool: authorize_payment
cases:
- name: holds the amount on the customer's card
  origin: independent
  steps:
  - insert: cards
    values: {customer_email: ada@example.com, expires: 2040-01}
    save: card
  - call: authorize_payment
    args: {order_id: ORD-1, card_id: '${card.id}', amount_cents: 4200}
    changes:
    - op: insert
      table: payments
      values: {status: authorized, amount_cents: 4200, customer_email: ada@example.com}
- name: allows one live payment for an order
  origin: independent
  steps:
  - insert: cards
    values: {customer_email: ada@example.com, expires: 2040-01}
    save: card
  - call: authorize_payment
    args: {order_id: ORD-1, card_id: '${card.id}', amount_cents: 4200}
    save: payment
  - call: authorize_payment
    args: {order_id: ORD-1, card_id: '${card.id}', amount_cents: 4200}
    refused: already has
  - {call: void_payment, args: {payment_id: '${payment.id}'}}
  - call: authorize_payment
    args: {order_id: ORD-1, card_id: '${card.id}', amount_cents: 4200}
    result: {status: authorized}
- name: refuses an expired card
  origin: independent
  steps:
  - insert: cards
    values: {customer_email: ada@example.com, expires: 2025-12}
    save: card
  - call: authorize_payment
    args: {order_id: ORD-1, card_id: '${card.id}', amount_cents: 4200}
    refused: expired
- name: refuses a removed card
  origin: independent
  steps:
  - insert: cards
    values: {customer_email: ada@example.com, expires: 2040-01, status: removed}
    save: card
  - call: authorize_payment
    args: {order_id: ORD-1, card_id: '${card.id}', amount_cents: 4200}
    refused: removed
