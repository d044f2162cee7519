version: 1
tool: remove_card
cases:
- name: removes a card, once
  origin: independent
  steps:
  - insert: cards
    values: {customer_email: ada@example.com, expires: 2040-01}
    save: card
  - call: remove_card
    args: {card_id: '${card.id}'}
    changes: [{op: update, table: cards, values: {status: removed}}]
  - call: remove_card
    args: {card_id: '${card.id}'}
    refused: already removed
- name: keeps a card that holds an authorization
  origin: independent
  steps:
  - insert: cards
    values: {customer_email: ada@example.com, expires: 2040-01}
    save: card
  - insert: payments
    values: {status: authorized, amount_cents: 10000, card_id: '${card.id}'}
    save: payment
  - call: remove_card
    args: {card_id: '${card.id}'}
    refused: Capture or void
