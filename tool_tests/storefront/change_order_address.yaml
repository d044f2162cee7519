version: 1
tool: change_order_address
cases:
- name: changes the address and keeps the recipient
  origin: independent
  steps:
  - insert: orders
    values: {status: placed, recipient_name: Ada Park}
    save: order
  - call: change_order_address
    args:
      order_id: ${order.id}
      street: 4 Mill Road
      city: Boise
      region: ID
      postal_code: '83702'
    changes:
    - op: update
      table: orders
      values:
        recipient_name: Ada Park
        street: 4 Mill Road
        city: Boise
        region: ID
        postal_code: '83702'
- name: refuses once the order has shipped
  origin: independent
  steps:
  - {insert: orders, values: {status: shipped}, save: order}
  - call: change_order_address
    args:
      order_id: ${order.id}
      street: 4 Mill Road
      city: Boise
      region: ID
      postal_code: '83702'
    refused: before the order ships
