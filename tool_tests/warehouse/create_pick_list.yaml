version: 1
tool: create_pick_list
cases:
- name: reserves the units and weighs the parcel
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
    changes:
    - op: insert
      table: pick_lists
      values: {status: reserved, weight_grams: 650}
    - {op: insert, table: pick_lines, values: {sku: CUP, quantity: 3}}
    - op: update
      table: stock
      values: {on_hand: 10, reserved: 5, available: 5}
- name: reserves nothing if one product is short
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
    args:
      order_id: ORD-1
      items: [{sku: BEANIE, quantity: 1}, {sku: CUP, quantity: 9}]
    refused: Only 8 of CUP
  - call: create_pick_list
    args: {order_id: ORD-1, items: [{sku: CUP, quantity: 8}]}
    result: {status: reserved}
- name: picks an order again only as a replacement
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
  - call: create_pick_list
    args: {order_id: ORD-1, items: [{sku: CUP, quantity: 3}], replacement: true}
    refused: which is reserved
  - {call: pack_pick_list, args: {pick_list_id: '${pick.id}'}}
  - call: create_pick_list
    args: {order_id: ORD-1, items: [{sku: CUP, quantity: 3}]}
    refused: set replacement
  - call: create_pick_list
    args: {order_id: ORD-1, items: [{sku: CUP, quantity: 3}], replacement: true}
    result: {replacement: true}
- name: refuses a repeated SKU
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
    args:
      order_id: ORD-1
      items: [{sku: CUP, quantity: 1}, {sku: CUP, quantity: 1}]
    refused: twice
