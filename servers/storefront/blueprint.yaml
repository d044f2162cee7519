version: 1
tables:
  customers:
    noun: customer
    title: name
    lookup: [email]
    unique: [[email]]
    rows: 140
    columns:
      id: {generate: 'cus_{alnum:10}'}
      name: {required: true}
      email: {format: email, required: true}
      phone: {}
      street: {required: true}
      city: {required: true}
      region: {required: true}
      postal_code: {required: true}
      status: {default: active, values: [active, blocked]}
      created_at: {stamp: created}
  products:
    noun: product
    key: sku
    title: name
    rows: 0
    columns:
      sku: {generate: 'SKU-{n:4}'}
      name: {required: true}
      description: {}
      category: {values: [camping, packs, clothing, kitchen, electronics]}
      price_cents: {type: integer, required: true}
      status: {default: active, values: [active, sold_out, discontinued]}
  discounts:
    noun: discount code
    key: code
    rows: 0
    columns:
      code: {generate: 'SAVE{n}'}
      description: {}
      percent_off: {type: integer, required: true}
      minimum_cents: {type: integer, default: 0}
      active: {type: boolean, default: true}
  orders:
    noun: order
    parent: customer_id
    rows: 320
    columns:
      id: {generate: 'ORD-{n+10000}'}
      customer_id: {refers: customers, shows: customer, required: true}
      status: {default: placed, values: [placed, shipped, delivered, cancelled]}
      shipping_speed: {default: standard, values: [standard, express]}
      recipient_name: {required: true}
      street: {required: true}
      city: {required: true}
      region: {required: true}
      postal_code: {required: true}
      discount_code: {refers: discounts}
      subtotal_cents: {type: integer, default: 0}
      discount_cents: {type: integer, default: 0}
      shipping_cents: {type: integer, default: 0}
      tax_cents: {type: integer, default: 0}
      total_cents: {type: integer, default: 0}
      tracking_number: {}
      cancel_reason: {values: [customer_request, out_of_stock, suspected_fraud, duplicate]}
      created_at: {stamp: created}
      shipped_at: {format: date-time}
      delivered_at: {format: date-time}
      cancelled_at: {format: date-time}
  order_items:
    noun: order item
    parent: order_id
    unique: [[order_id, sku]]
    columns:
      id: {generate: 'item_{n}'}
      order_id: {refers: orders, required: true}
      sku: {refers: products, shows: product, required: true}
      quantity: {type: integer, default: 1}
      unit_price_cents: {type: integer, required: true}
      unit_discount_cents: {type: integer, default: 0}
      unit_tax_cents: {type: integer, default: 0}
  returns:
    noun: return
    parent: order_id
    columns:
      id: {generate: 'RMA-{n+500}'}
      order_id: {refers: orders, required: true}
      sku: {refers: products, shows: product, required: true}
      quantity: {type: integer, default: 1}
      reason:
        values: [changed_mind, wrong_size, defective, not_as_described]
        required: true
      status: {default: requested, values: [requested, approved, rejected, received]}
      refund_cents: {type: integer, required: true}
      note: {}
      created_at: {stamp: created}
      received_at: {format: date-time}
tools:
  search_customers:
    op: list
    table: customers
    params:
      query: search
      status: filter status
      region: filter region
      limit: limit
      cursor: cursor
  get_customer: {op: get, table: customers, params: {customer_id: key id}}
  create_customer:
    op: create
    table: customers
    params:
      name: set name
      email: set email
      phone: set phone
      street: set street
      city: set city
      region: set region
      postal_code: set postal_code
  update_customer:
    op: update
    table: customers
    params:
      customer_id: key id
      name: set name
      phone: set phone
      street: set street
      city: set city
      region: set region
      postal_code: set postal_code
      status: set status
  search_products:
    op: list
    table: products
    params:
      query: search
      category: filter category
      status: filter status
      max_price_cents: filter price_cents lte
      limit: limit
      cursor: cursor
  get_product: {op: get, table: products, params: {sku: key sku}}
  update_product:
    op: update
    table: products
    params:
      sku: key sku
      price_cents: set price_cents
      description: set description
      status: set status
  list_discounts:
    op: list
    table: discounts
    params: {active: filter active, limit: limit, cursor: cursor}
  create_order:
    op: none
    reason: tools.py prices the order, with its discount, shipping and tax
  get_order:
    op: get
    table: orders
    embed: [order_items, returns]
    params: {order_id: key id}
  list_orders:
    op: list
    table: orders
    params:
      customer_id: filter customer_id
      status: filter status
      shipping_speed: filter shipping_speed
      placed_from: filter created_at gte
      placed_before: filter created_at lt
      min_total_cents: filter total_cents gte
      limit: limit
      cursor: cursor
  change_order_address: {op: none, reason: tools.py allows it only before the order ships}
  cancel_order: {op: none, reason: tools.py allows it only before the order ships}
  mark_order_shipped:
    op: none
    reason: tools.py checks the order's state, and keeps the first shipping date
  mark_order_delivered: {op: none, reason: tools.py checks the order's state}
  create_return:
    op: none
    reason: tools.py checks the return window and the quantity, and works out the refund
  list_returns:
    op: list
    table: returns
    params:
      order_id: filter order_id
      sku: filter sku
      status: filter status
      limit: limit
      cursor: cursor
  get_return: {op: get, table: returns, params: {return_id: key id}}
  review_return: {op: none, reason: tools.py decides a request once}
  mark_return_received: {op: none, reason: tools.py checks the return's state}
