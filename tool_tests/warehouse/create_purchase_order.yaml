version: 1
tool: create_purchase_order
cases:
- name: sends an order up to the limit at once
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
    args: {sku: CUP, quantity: 250}
    changes:
    - op: insert
      table: purchase_orders
      values:
        status: ordered
        total_cents: 250000
        expected_on: '2026-01-25'
        supplier_id: ${supplier.id}
- name: holds a larger one for approval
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
    args: {sku: CUP, quantity: 251}
    result: {status: pending_approval, expected_on: null}
- name: refuses less than the supplier's minimum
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
    args: {sku: CUP, quantity: 4}
    refused: 5 units or more
