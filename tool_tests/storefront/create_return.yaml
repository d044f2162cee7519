version: 1
tool: create_return
cases:
- name: refunds what was paid for those units
  origin: independent
  steps:
  - {insert: orders, values: {status: shipped}, save: order}
  - insert: order_items
    values:
      order_id: ${order.id}
      sku: TENT-2P
      quantity: 3
      unit_price_cents: 1000
      unit_discount_cents: 100
      unit_tax_cents: 72
  - {call: mark_order_delivered, args: {order_id: '${order.id}'}}
  - call: create_return
    args: {order_id: '${order.id}', sku: TENT-2P, quantity: 2, reason: changed_mind}
    changes:
    - op: insert
      table: returns
      values: {status: requested, quantity: 2, refund_cents: 1944}
- name: counts earlier returns, but not rejected ones
  origin: independent
  steps:
  - {insert: orders, values: {status: shipped}, save: order}
  - insert: order_items
    values:
      order_id: ${order.id}
      sku: TENT-2P
      quantity: 3
      unit_price_cents: 1000
      unit_discount_cents: 100
      unit_tax_cents: 72
  - {call: mark_order_delivered, args: {order_id: '${order.id}'}}
  - call: create_return
    args: {order_id: '${order.id}', sku: TENT-2P, quantity: 2, reason: changed_mind}
    save: first
  - call: create_return
    args: {order_id: '${order.id}', sku: TENT-2P, quantity: 2, reason: changed_mind}
    refused: Only 1 of TENT-2P
  - call: review_return
    args: {return_id: '${first.id}', decision: rejected, note: Used.}
  - call: create_return
    args: {order_id: '${order.id}', sku: TENT-2P, quantity: 3, reason: changed_mind}
    result: {refund_cents: 2916}
- name: closes after 30 days, except for defects
  origin: independent
  steps:
  - insert: orders
    values: {status: delivered, delivered_at: '2025-12-15T10:00:00Z'}
    save: order
  - insert: order_items
    values:
      order_id: ${order.id}
      sku: TENT-2P
      quantity: 3
      unit_price_cents: 1000
      unit_discount_cents: 100
      unit_tax_cents: 72
  - call: create_return
    args: {order_id: '${order.id}', sku: TENT-2P, quantity: 1, reason: changed_mind}
    refused: closed on 2026-01-14
  - call: create_return
    args: {order_id: '${order.id}', sku: TENT-2P, quantity: 1, reason: defective}
    result: {status: requested}
- name: is open on the thirtieth day
  origin: independent
  steps:
  - insert: orders
    values: {status: delivered, delivered_at: '2025-12-16T01:00:00Z'}
    save: order
  - insert: order_items
    values:
      order_id: ${order.id}
      sku: TENT-2P
      quantity: 3
      unit_price_cents: 1000
      unit_discount_cents: 100
      unit_tax_cents: 72
  - call: create_return
    args: {order_id: '${order.id}', sku: TENT-2P, quantity: 1, reason: changed_mind}
    result: {status: requested}
- name: refuses a product that was not ordered
  origin: independent
  steps:
  - {insert: orders, values: {status: shipped}, save: order}
  - insert: order_items
    values:
      order_id: ${order.id}
      sku: TENT-2P
      quantity: 3
      unit_price_cents: 1000
      unit_discount_cents: 100
      unit_tax_cents: 72
  - {call: mark_order_delivered, args: {order_id: '${order.id}'}}
  - call: create_return
    args: {order_id: '${order.id}', sku: BEANIE, quantity: 1, reason: changed_mind}
    refused: has no BEANIE
- name: refuses an order that was not delivered
  origin: independent
  steps:
  - {insert: orders, values: {status: shipped}, save: order}
  - insert: order_items
    values:
      order_id: ${order.id}
      sku: TENT-2P
      quantity: 3
      unit_price_cents: 1000
      unit_discount_cents: 100
      unit_tax_cents: 72
  - call: create_return
    args: {order_id: '${order.id}', sku: TENT-2P, quantity: 1, reason: changed_mind}
    refused: only a delivered order
