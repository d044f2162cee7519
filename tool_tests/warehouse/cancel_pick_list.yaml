version: 1
tool: cancel_pick_list
cases:
- name: releases reserved units, once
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
  - call: cancel_pick_list
    args: {pick_list_id: '${pick.id}'}
    changes:
    - {op: update, table: pick_lists, values: {status: cancelled}}
    - op: update
      table: stock
      values: {on_hand: 10, reserved: 2, available: 8}
  - call: cancel_pick_list
    args: {pick_list_id: '${pick.id}'}
    refused: already cancelled
- name: puts packed units back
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
  - {call: pack_pick_list, args: {pick_list_id: '${pick.id}'}}
  - call: cancel_pick_list
    args: {pick_list_id: '${pick.id}'}
    has: [cancelled]
  - call: get_stock
    args: {sku: CUP}
    result: {on_hand: 10, reserved: 2, available: 8}
  - select: movements
    values: {sku: CUP, kind: unpacked}
    result: {quantity: 3}
