version: 1
tables:
  suppliers:
    noun: supplier
    title: name
    lookup: [name]
    rows: 0
    columns:
      id: {generate: 'SUP-{n}'}
      name: {required: true}
      email: {format: email}
      lead_days: {type: integer, default: 14}
      minimum_units: {type: integer, default: 1}
  stock:
    noun: stock item
    key: sku
    title: name
    rows: 0
    columns:
      sku: {generate: 'SKU-{n:4}'}
      name: {required: true}
      bin: {}
      weight_grams: {type: integer, default: 0}
      on_hand: {type: integer, default: 0}
      reserved: {type: integer, default: 0}
      available: {type: integer, default: 0}
      reorder_point: {type: integer, default: 0}
      supplier_id: {refers: suppliers, shows: supplier}
      unit_cost_cents: {type: integer, default: 0}
  movements:
    noun: stock movement
    parent: sku
    columns:
      id: {generate: 'MOV-{n:5}'}
      sku: {refers: stock, required: true}
      kind:
        values: [receipt, packed, unpacked, return, recount, damage]
        required: true
      quantity: {type: integer, required: true}
      reference: {}
      note: {}
      created_at: {stamp: created}
  pick_lists:
    noun: pick list
    columns:
      id: {generate: 'PICK-{n+3000}'}
      order_id: {required: true}
      status: {default: reserved, values: [reserved, packed, cancelled]}
      replacement: {type: boolean, default: false}
      weight_grams: {type: integer, default: 0}
      created_at: {stamp: created}
      packed_at: {format: date-time}
  pick_lines:
    noun: pick line
    parent: pick_list_id
    unique: [[pick_list_id, sku]]
    columns:
      id: {generate: 'line_{n}'}
      pick_list_id: {refers: pick_lists, required: true}
      sku: {refers: stock, shows: product, required: true}
      quantity: {type: integer, default: 1}
  return_receipts:
    noun: return receipt
    unique: [[return_id]]
    columns:
      id: {generate: 'RCV-{n+200}'}
      return_id: {required: true}
      sku: {refers: stock, required: true}
      quantity: {type: integer, default: 1}
      condition: {values: [resellable, damaged], required: true}
      created_at: {stamp: created}
  purchase_orders:
    noun: purchase order
    columns:
      id: {generate: 'PO-{n+800}'}
      sku: {refers: stock, shows: product, required: true}
      supplier_id: {refers: suppliers, shows: supplier, required: true}
      quantity: {type: integer, required: true}
      received_quantity: {type: integer, default: 0}
      total_cents: {type: integer, required: true}
      status: {default: ordered, values: [pending_approval, ordered, received, cancelled]}
      approved_by: {}
      expected_on: {format: date}
      created_at: {stamp: created}
tools:
  list_stock: {function: list_stock}
  get_stock: {function: get_stock}
  update_stock_item: {function: update_stock_item}
  adjust_stock:
    function: adjust_stock
    not_modelled: tools.py protects reserved units, and records the movement
  list_movements: {function: list_movements}
  list_reorder_needs:
    function: list_reorder_needs
    not_modelled: tools.py compares stock and open purchase orders with reorder points
  create_pick_list: {function: create_pick_list, not_modelled: tools.py reserves every unit or none}
  get_pick_list: {function: get_pick_list}
  list_pick_lists: {function: list_pick_lists}
  pack_pick_list:
    function: pack_pick_list
    not_modelled: tools.py takes the reserved units off the shelves
  cancel_pick_list:
    function: cancel_pick_list
    not_modelled: tools.py releases or restocks its units
  receive_return:
    function: receive_return
    not_modelled: tools.py restocks only what can be sold again
  list_return_receipts: {function: list_return_receipts}
  list_suppliers: {function: list_suppliers}
  create_purchase_order:
    function: create_purchase_order
    not_modelled: tools.py costs the order, and holds a large one for approval
  list_purchase_orders: {function: list_purchase_orders}
  approve_purchase_order:
    function: approve_purchase_order
    not_modelled: tools.py sends the order, and dates its delivery
  receive_purchase_order:
    function: receive_purchase_order
    not_modelled: tools.py adds a whole or part delivery to stock
  cancel_purchase_order: {function: cancel_purchase_order, not_modelled: tools.py checks the order's state}
