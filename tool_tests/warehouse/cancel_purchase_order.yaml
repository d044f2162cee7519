version: 1
tool: cancel_purchase_order
cases:
- name: cancels an open order, once
  origin: independent
  steps:
  - {insert: purchase_orders, save: order}
  - call: cancel_purchase_order
    args: {purchase_order_id: '${order.id}'}
    changes: [{op: update, table: purchase_orders, values: {status: cancelled}}]
  - call: cancel_purchase_order
    args: {purchase_order_id: '${order.id}'}
    refused: already cancelled
- name: refuses an order that has arrived
  origin: independent
  steps:
  - {insert: purchase_orders, values: {status: received}, save: order}
  - call: cancel_purchase_order
    args: {purchase_order_id: '${order.id}'}
    refused: already received
