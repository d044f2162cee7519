version: 1
tool: adjust_stock
cases:
- name: changes the count and records why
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
  - call: adjust_stock
    args: {sku: CUP, change: 3, reason: recount}
    changes:
    - {op: update, table: stock, values: {on_hand: 13, available: 11}}
    - {op: insert, table: movements, values: {kind: recount, quantity: 3}}
- name: never removes reserved units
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
  - call: adjust_stock
    args: {sku: CUP, change: -9, reason: damage}
    refused: Only 8 of CUP
  - call: adjust_stock
    args: {sku: CUP, change: -8, reason: damage}
    result: {on_hand: 2, available: 0}
- name: refuses no change, and damage that adds units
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
  - call: adjust_stock
    args: {sku: CUP, change: 0, reason: recount}
    refused: negative change
  - call: adjust_stock
    args: {sku: CUP, change: 1, reason: damage}
    refused: negative change
