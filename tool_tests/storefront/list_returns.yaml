version: 1
tool: list_returns
cases:
- name: lists the returns
  origin: blueprint
  steps:
  - {insert: returns, save: return_row}
  - {call: list_returns, has: [{id: '${return_row.id}'}], changes: []}
- name: filters by order_id
  origin: blueprint
  steps:
  - {insert: orders, save: order}
  - {insert: orders, save: order2}
  - {insert: returns, values: {order_id: '${order2.id}'}, save: return_row}
  - {insert: returns, values: {order_id: '${order.id}'}, save: return_row2}
  - call: list_returns
    args: {order_id: '${order.id}'}
    has: [{id: '${return_row2.id}'}]
    lacks: [{id: '${return_row.id}'}]
- name: filters by sku
  origin: blueprint
  steps:
  - {insert: products, save: product}
  - {insert: products, save: product2}
  - {insert: returns, values: {sku: '${product2.sku}'}, save: return_row}
  - {insert: returns, values: {sku: '${product.sku}'}, save: return_row2}
  - call: list_returns
    args: {sku: '${product.sku}'}
    has: [{id: '${return_row2.id}'}]
    lacks: [{id: '${return_row.id}'}]
- name: filters by status
  origin: blueprint
  steps:
  - {insert: returns, values: {status: approved}, save: return_row}
  - {insert: returns, values: {status: requested}, save: return_row2}
  - call: list_returns
    args: {status: requested}
    has: [{id: '${return_row2.id}'}]
    lacks: [{id: '${return_row.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: returns, save: return_row}
  - {insert: returns, save: return_row2}
  - call: list_returns
    args: {limit: 1}
    result: {returns: [{id: '${return_row2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: returns, save: return_row}
  - {insert: returns, save: return_row2}
  - call: list_returns
    args: {limit: 1}
    save: start
    has: [{id: '${return_row2.id}'}]
  - call: list_returns
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${return_row.id}'}]
    lacks: [{id: '${return_row2.id}'}]
- name: refuses an unknown order_id
  origin: blueprint
  steps:
  - {insert: orders, save: order}
  - {insert: orders, save: order2}
  - {insert: returns, values: {order_id: '${order.id}'}, save: return_row}
  - {call: list_returns, args: {order_id: ORD-7010003}, refused: true}
  - call: list_returns
    args: {order_id: '${order.id}'}
    has: [{id: '${return_row.id}'}]
