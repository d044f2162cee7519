version: 1
tool: get_order
cases:
- name: gives the order
  origin: blueprint
  steps:
  - {insert: orders, save: order}
  - {insert: order_items, values: {order_id: '${order.id}'}, save: order_item}
  - {insert: returns, values: {order_id: '${order.id}'}, save: return_row}
  - call: get_order
    args: {order_id: '${order.id}'}
    result: {id: '${order.id}'}
    has: [{order_items: [{id: '${order_item.id}'}]}, {returns: [{id: '${return_row.id}'}]}]
    changes: []
- name: refuses keys that fit no order
  origin: blueprint
  steps:
  - {insert: orders, save: order}
  - {insert: order_items, values: {order_id: '${order.id}'}, save: order_item}
  - {insert: returns, values: {order_id: '${order.id}'}, save: return_row}
  - {call: get_order, args: {order_id: ORD-7010003}, refused: true}
  - call: get_order
    args: {order_id: '${order.id}'}
    result: {id: '${order.id}'}
    has: [{order_items: [{id: '${order_item.id}'}]}, {returns: [{id: '${return_row.id}'}]}]
    changes: []
