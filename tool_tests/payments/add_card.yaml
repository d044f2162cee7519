version: 1
tool: add_card
cases:
- name: saves a card that expires this month
  origin: independent
  steps:
  - call: add_card
    args:
      customer_email: ada@example.com
      customer_name: Ada Park
      brand: visa
      last4: '0042'
      expires: 2026-01
    changes:
    - op: insert
      table: cards
      values: {last4: '0042', status: active, expires: 2026-01}
- name: refuses one that has expired
  origin: independent
  steps:
  - call: add_card
    args:
      customer_email: ada@example.com
      customer_name: Ada Park
      brand: visa
      last4: '0042'
      expires: 2025-12
    refused: expired in 2025-12
- name: refuses a malformed address
  origin: independent
  steps:
  - call: add_card
    args: {customer_email: ada, customer_name: Ada Park, brand: visa, last4: '0042', expires: 2030-01}
    refused: not an email address
