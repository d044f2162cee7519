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
  search_customers: {function: search_customers}
  get_customer: {function: get_customer}
  create_customer: {function: create_customer}
  update_customer: {function: update_customer}
  search_products: {function: search_products}
  get_product: {function: get_product}
  update_product: {function: update_product}
  list_discounts: {function: list_discounts}
  create_order:
    function: create_order
    not_modelled: tools.py prices the order, with its discount, shipping and tax
  get_order: {function: get_order}
  list_orders: {function: list_orders}
  change_order_address:
    function: change_order_address
    not_modelled: tools.py allows it only before the order ships
  cancel_order:
    function: cancel_order
    not_modelled: tools.py allows it only before the order ships
  mark_order_shipped:
    function: mark_order_shipped
    not_modelled: tools.py checks the order's state, and keeps the first shipping date
  mark_order_delivered: {function: mark_order_delivered, not_modelled: tools.py checks the order's state}
  create_return:
    function: create_return
    not_modelled: tools.py checks the return window and the quantity, and works out the refund
  list_returns: {function: list_returns}
  get_return: {function: get_return}
  review_return: {function: review_return, not_modelled: tools.py decides a request once}
  mark_return_received: {function: mark_return_received, not_modelled: tools.py checks the return's state}
