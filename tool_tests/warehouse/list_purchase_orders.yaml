version: 1
tool: list_purchase_orders
cases:
- name: lists the purchase orders
  origin: blueprint
  steps:
  - {insert: purchase_orders, save: purchase_order}
  - {call: list_purchase_orders, has: [{id: '${purchase_order.id}'}], changes: []}
- name: filters by sku
  origin: blueprint
  steps:
  - {insert: stock, save: stock_item}
  - {insert: stock, save: stock_item2}
  - insert: purchase_orders
    values: {sku: '${stock_item2.sku}'}
    save: purchase_order
  - insert: purchase_orders
    values: {sku: '${stock_item.sku}'}
    save: purchase_order2
  - call: list_purchase_orders
    args: {sku: '${stock_item.sku}'}
    has: [{id: '${purchase_order2.id}'}]
    lacks: [{id: '${purchase_order.id}'}]
- name: filters by supplier_id
  origin: blueprint
  steps:
  - {insert: suppliers, save: supplier}
  - {insert: suppliers, save: supplier2}
  - insert: purchase_orders
    values: {supplier_id: '${supplier2.id}'}
    save: purchase_order
  - insert: purchase_orders
    values: {supplier_id: '${supplier.id}'}
    save: purchase_order2
  - call: list_purchase_orders
    args: {supplier_id: '${supplier.id}'}
    has: [{id: '${purchase_order2.id}'}]
    lacks: [{id: '${purchase_order.id}'}]
- name: filters by status
  origin: blueprint
  steps:
  - {insert: purchase_orders, values: {status: ordered}, save: purchase_order}
  - insert: purchase_orders
    values: {status: pending_approval}
    save: purchase_order2
  - call: list_purchase_orders
    args: {status: pending_approval}
    has: [{id: '${purchase_order2.id}'}]
    lacks: [{id: '${purchase_order.id}'}]
- name: filters by expected_before
  origin: blueprint
  steps:
  - insert: purchase_orders
    values: {expected_on: '2043-03-15'}
    save: purchase_order
  - insert: purchase_orders
    values: {expected_on: '2042-03-15'}
    save: purchase_order2
  - call: list_purchase_orders
    args: {expected_before: '2043-03-15'}
    has: [{id: '${purchase_order2.id}'}]
    lacks: [{id: '${purchase_order.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: purchase_orders, save: purchase_order}
  - {insert: purchase_orders, save: purchase_order2}
  - call: list_purchase_orders
    args: {limit: 1}
    result: {purchase_orders: [{id: '${purchase_order2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: purchase_orders, save: purchase_order}
  - {insert: purchase_orders, save: purchase_order2}
  - call: list_purchase_orders
    args: {limit: 1}
    save: start
    has: [{id: '${purchase_order2.id}'}]
  - call: list_purchase_orders
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${purchase_order.id}'}]
    lacks: [{id: '${purchase_order2.id}'}]
- name: refuses an unknown sku
  origin: blueprint
  steps:
  - {insert: stock, save: stock_item}
  - {insert: stock, save: stock_item2}
  - insert: purchase_orders
    values: {sku: '${stock_item.sku}'}
    save: purchase_order
  - {call: list_purchase_orders, args: {sku: SKU-7000003}, refused: true}
  - call: list_purchase_orders
    args: {sku: '${stock_item.sku}'}
    has: [{id: '${purchase_order.id}'}]
