version: 1
tool: list_orders
cases:
- name: lists the orders
  origin: blueprint
  steps:
  - {insert: orders, save: order}
  - {call: list_orders, has: [{id: '${order.id}'}], changes: []}
- name: filters by customer_id
  origin: blueprint
  steps:
  - {insert: customers, save: customer}
  - {insert: customers, save: customer2}
  - {insert: orders, values: {customer_id: '${customer2.id}'}, save: order}
  - {insert: orders, values: {customer_id: '${customer.id}'}, save: order2}
  - call: list_orders
    args: {customer_id: '${customer.id}'}
    has: [{id: '${order2.id}'}]
    lacks: [{id: '${order.id}'}]
- name: filters by status
  origin: blueprint
  steps:
  - {insert: orders, values: {status: shipped}, save: order}
  - {insert: orders, values: {status: placed}, save: order2}
  - call: list_orders
    args: {status: placed}
    has: [{id: '${order2.id}'}]
    lacks: [{id: '${order.id}'}]
- name: filters by shipping_speed
  origin: blueprint
  steps:
  - {insert: orders, values: {shipping_speed: express}, save: order}
  - {insert: orders, values: {shipping_speed: standard}, save: order2}
  - call: list_orders
    args: {shipping_speed: standard}
    has: [{id: '${order2.id}'}]
    lacks: [{id: '${order.id}'}]
- name: filters by placed_from
  origin: blueprint
  steps:
  - {insert: orders, values: {created_at: '2042-03-15'}, save: order}
  - {insert: orders, values: {created_at: '2043-03-15'}, save: order2}
  - {insert: orders, values: {created_at: '2044-03-15'}, save: order3}
  - call: list_orders
    args: {placed_from: '2043-03-15'}
    has: [{id: '${order2.id}'}, {id: '${order3.id}'}]
    lacks: [{id: '${order.id}'}]
- name: filters by placed_before
  origin: blueprint
  steps:
  - {insert: orders, values: {created_at: '2043-03-15'}, save: order}
  - {insert: orders, values: {created_at: '2042-03-15'}, save: order2}
  - call: list_orders
    args: {placed_before: '2043-03-15'}
    has: [{id: '${order2.id}'}]
    lacks: [{id: '${order.id}'}]
- name: filters by min_total_cents
  origin: blueprint
  steps:
  - {insert: orders, values: {total_cents: 1999000000}, save: order}
  - {insert: orders, values: {total_cents: 2000000000}, save: order2}
  - {insert: orders, values: {total_cents: 2001000000}, save: order3}
  - call: list_orders
    args: {min_total_cents: 2000000000}
    has: [{id: '${order2.id}'}, {id: '${order3.id}'}]
    lacks: [{id: '${order.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: orders, save: order}
  - {insert: orders, save: order2}
  - call: list_orders
    args: {limit: 1}
    result: {orders: [{id: '${order2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: orders, save: order}
  - {insert: orders, save: order2}
  - call: list_orders
    args: {limit: 1}
    save: start
    has: [{id: '${order2.id}'}]
  - call: list_orders
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${order.id}'}]
    lacks: [{id: '${order2.id}'}]
- name: refuses an unknown customer_id
  origin: blueprint
  steps:
  - {insert: customers, save: customer}
  - {insert: customers, save: customer2}
  - {insert: orders, values: {customer_id: '${customer.id}'}, save: order}
  - {call: list_orders, args: {customer_id: cus_t5VZ8AuxVb}, refused: true}
  - call: list_orders
    args: {customer_id: '${customer.id}'}
    has: [{id: '${order.id}'}]
