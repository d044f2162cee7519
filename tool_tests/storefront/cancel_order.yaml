version: 1
tool: cancel_order
cases:
- name: cancels a placed order, once
  origin: independent
  steps:
  - {insert: orders, values: {status: placed}, save: order}
  - call: cancel_order
    args: {order_id: '${order.id}', reason: duplicate}
    changes:
    - op: update
      table: orders
      values: {status: cancelled, cancel_reason: duplicate}
  - call: cancel_order
    args: {order_id: '${order.id}', reason: duplicate}
    refused: already cancelled
- name: points to a return once the order has shipped
  origin: independent
  steps:
  - {insert: orders, values: {status: shipped}, save: order}
  - call: cancel_order
    args: {order_id: '${order.id}', reason: duplicate}
    refused: create_return
