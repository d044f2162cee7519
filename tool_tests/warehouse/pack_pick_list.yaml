version: 1
tool: pack_pick_list
cases:
- name: takes the units off the shelves, once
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
  - call: create_pick_list
    args: {order_id: ORD-1, items: [{sku: CUP, quantity: 3}]}
    save: pick
  - call: pack_pick_list
    args: {pick_list_id: '${pick.id}'}
    changes:
    - {op: update, table: pick_lists, values: {status: packed}}
    - op: update
      table: stock
      values: {on_hand: 7, reserved: 2, available: 5}
    - op: insert
      table: movements
      values: {kind: packed, quantity: -3, reference: '${pick.id}'}
  - call: pack_pick_list
    args: {pick_list_id: '${pick.id}'}
    refused: already packed
- name: refuses a cancelled pick list
  origin: independent
  steps:
  - {insert: pick_lists, values: {status: cancelled}, save: pick}
  - call: pack_pick_list
    args: {pick_list_id: '${pick.id}'}
    refused: already cancelled
