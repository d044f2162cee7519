version: 1
tool: receive_return
cases:
- name: restocks resellable units, once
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
  - call: receive_return
    args: {return_id: RMA-1, sku: CUP, quantity: 2, condition: resellable}
    changes:
    - {op: insert, table: return_receipts, values: {return_id: RMA-1}}
    - {op: insert, table: movements, values: {kind: return, quantity: 2}}
    - {op: update, table: stock, values: {on_hand: 12, available: 10}}
  - call: receive_return
    args: {return_id: RMA-1, sku: CUP, quantity: 2, condition: resellable}
    refused: was booked in
- name: keeps damaged units out of stock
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
  - call: receive_return
    args: {return_id: RMA-1, sku: CUP, quantity: 2, condition: damaged}
    changes: [{op: insert, table: return_receipts, values: {condition: damaged}}]
