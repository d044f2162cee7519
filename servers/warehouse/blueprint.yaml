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
      status:
        default: ordered
        values: [pending_approval, ordered, received, cancelled]
      approved_by: {}
      expected_on: {format: date}
      created_at: {stamp: created}
tools:
  list_stock:
    op: list
    table: stock
    params:
      query: search
      supplier_id: filter supplier_id
      max_available: filter available lte
      limit: limit
      cursor: cursor
  get_stock: {op: get, table: stock, params: {sku: key sku}}
  update_stock_item:
    op: update
    table: stock
    params: {sku: key sku, bin: set bin, reorder_point: set reorder_point}
  adjust_stock:
    op: none
    reason: tools.py protects reserved units, and records the movement
  list_movements:
    op: list
    table: movements
    params:
      sku: filter sku
      kind: filter kind
      reference: filter reference
      since: filter created_at gte
      limit: limit
      cursor: cursor
  list_reorder_needs:
    op: none
    reason: tools.py compares stock and open purchase orders with reorder points
  create_pick_list: {op: none, reason: tools.py reserves every unit or none}
  get_pick_list:
    op: get
    table: pick_lists
    embed: [pick_lines]
    params: {pick_list_id: key id}
  list_pick_lists:
    op: list
    table: pick_lists
    params:
      order_id: filter order_id
      status: filter status
      limit: limit
      cursor: cursor
  pack_pick_list: {op: none, reason: tools.py takes the reserved units off the shelves}
  cancel_pick_list: {op: none, reason: tools.py releases or restocks its units}
  receive_return: {op: none, reason: tools.py restocks only what can be sold again}
  list_return_receipts:
    op: list
    table: return_receipts
    params:
      return_id: filter return_id
      condition: filter condition
      limit: limit
      cursor: cursor
  list_suppliers:
    op: list
    table: suppliers
    params: {query: search, limit: limit, cursor: cursor}
  create_purchase_order:
    op: none
    reason: tools.py costs the order, and holds a large one for approval
  list_purchase_orders:
    op: list
    table: purchase_orders
    params:
      sku: filter sku
      supplier_id: filter supplier_id
      status: filter status
      expected_before: filter expected_on lt
      limit: limit
      cursor: cursor
  approve_purchase_order: {op: none, reason: 'tools.py sends the order, and dates its delivery'}
  receive_purchase_order: {op: none, reason: tools.py adds a whole or part delivery to stock}
  cancel_purchase_order: {op: none, reason: tools.py checks the order's state}
