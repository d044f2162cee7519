version: 1
tool: receive_purchase_order
cases:
- name: stays open until every unit has come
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
    args: {sku: CUP, quantity: 10}
    save: order
  - call: receive_purchase_order
    args: {purchase_order_id: '${order.id}', quantity: 4}
    result: {status: ordered, received_quantity: 4}
  - call: receive_purchase_order
    args: {purchase_order_id: '${order.id}', quantity: 7}
    refused: Only 6 units
  - call: receive_purchase_order
    args: {purchase_order_id: '${order.id}', quantity: 6}
    result: {status: received, received_quantity: 10}
  - call: get_stock
    args: {sku: CUP}
    result: {on_hand: 20, reserved: 2, available: 18}
  - call: receive_purchase_order
    args: {purchase_order_id: '${order.id}', quantity: 1}
    refused: nothing more is due
- name: refuses an order that was not approved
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
  - call: receive_purchase_order
    args: {purchase_order_id: '${order.id}', quantity: 1}
    refused: approve_purchase_order
