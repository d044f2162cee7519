version: 1
tool: list_reorder_needs
cases:
- name: lists a product at its reorder point, until more is ordered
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
  - {call: list_reorder_needs, has: [{sku: CUP, incoming: 0}], changes: []}
  - {call: create_purchase_order, args: {sku: CUP, quantity: 5}}
  - {call: list_reorder_needs, lacks: [{sku: CUP}]}
- name: leaves out a product that is not restocked
  origin: independent
  steps:
  - {insert: stock, values: {sku: CUP, reorder_point: 0}}
  - {call: list_reorder_needs, lacks: [{sku: CUP}]}
