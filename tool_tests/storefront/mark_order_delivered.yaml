version: 1
tool: mark_order_delivered
cases:
- name: delivers a shipped order, once
  origin: independent
  steps:
  - {insert: orders, values: {status: shipped}, save: order}
  - call: mark_order_delivered
    args: {order_id: '${order.id}'}
    changes: [{op: update, table: orders, values: {status: delivered}}]
  - call: mark_order_delivered
    args: {order_id: '${order.id}'}
    refused: already delivered
- name: refuses an order that has not shipped
  origin: independent
  steps:
  - {insert: orders, values: {status: placed}, save: order}
  - call: mark_order_delivered
    args: {order_id: '${order.id}'}
    refused: mark_order_shipped
