version: 1
tool: approve_purchase_order
cases:
- name: sends a waiting order
  origin: independent
  steps:
  - insert: suppliers
    values: {name: Cupworks, lead_days: 10, minimum_units: 5}
    save: supplier
  - insert: stock
    values:
      sku: CUP
      on_hand: 10
      reserved: 2
      available: 8
      weight_grams: 150
      reorder_point: 8
      unit_cost_cents: 1000
      supplier_id: ${supplier.id}
  - call: create_purchase_order
    args: {sku: CUP, quantity: 300}
    save: order
  - call: approve_purchase_order
    args: {purchase_order_id: '${order.id}', approved_by: Ada Park}
    changes:
    - op: update
      table: purchase_orders
      values: {status: ordered, approved_by: Ada Park, expected_on: '2026-01-25'}
- name: refuses one that is not waiting
  origin: independent
  steps:
  - insert: suppliers
    values: {name: Cupworks, lead_days: 10, minimum_units: 5}
    save: supplier
  - insert: stock
    values:
      sku: CUP
      on_hand: 10
      reserved: 2
      available: 8
      weight_grams: 150
      reorder_point: 8
      unit_cost_cents: 1000
      supplier_id: ${supplier.id}
  - {call: create_purchase_order, args: {sku: CUP, quantity: 5}, save: order}
  - call: approve_purchase_order
    args: {purchase_order_id: '${order.id}', approved_by: Ada Park}
    refused: needs no approval
