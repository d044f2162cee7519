version: 1
tool: list_cards
cases:
- name: lists the cards
  origin: blueprint
  steps:
  - {insert: cards, save: customer_card}
  - {call: list_cards, has: [{id: '${customer_card.id}'}], changes: []}
- name: filters by customer_email
  origin: blueprint
  steps:
  - insert: cards
    values: {customer_email: lunar.harbor71@example.com}
    save: customer_card
  - insert: cards
    values: {customer_email: lunar.meadow15@example.com}
    save: customer_card2
  - call: list_cards
    args: {customer_email: lunar.meadow15@example.com}
    has: [{id: '${customer_card2.id}'}]
    lacks: [{id: '${customer_card.id}'}]
- name: filters by status
  origin: blueprint
  steps:
  - {insert: cards, values: {status: removed}, save: customer_card}
  - {insert: cards, values: {status: active}, save: customer_card2}
  - call: list_cards
    args: {status: active}
    has: [{id: '${customer_card2.id}'}]
    lacks: [{id: '${customer_card.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: cards, save: customer_card}
  - {insert: cards, save: customer_card2}
  - call: list_cards
    args: {limit: 1}
    result: {cards: [{id: '${customer_card2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: cards, save: customer_card}
  - {insert: cards, save: customer_card2}
  - call: list_cards
    args: {limit: 1}
    save: start
    has: [{id: '${customer_card2.id}'}]
  - call: list_cards
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${customer_card.id}'}]
    lacks: [{id: '${customer_card2.id}'}]
