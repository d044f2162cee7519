version: 1
tool: create_order
cases:
- name: adds tax and shipping, and takes the customer's address
  origin: independent
  steps:
  - insert: customers
    values:
      name: Ada Park
      street: 4 Mill Road
      city: Boise
      region: ID
      postal_code: '83702'
    save: customer
  - {insert: products, values: {sku: CUP, name: Cup, price_cents: 1995}}
  - call: create_order
    args: {customer_id: '${customer.id}', items: [{sku: CUP, quantity: 2}]}
    result:
      status: placed
      subtotal_cents: 3990
      tax_cents: 320
      shipping_cents: 695
      total_cents: 5005
      recipient_name: Ada Park
      city: Boise
    changes:
    - {op: insert, table: orders}
    - op: insert
      table: order_items
      values: {sku: CUP, quantity: 2, unit_price_cents: 1995}
- name: ships a large order free, unless it is express
  origin: independent
  steps:
  - insert: customers
    values:
      name: Ada Park
      street: 4 Mill Road
      city: Boise
      region: ID
      postal_code: '83702'
    save: customer
  - {insert: products, values: {sku: CUP, name: Cup, price_cents: 1995}}
  - call: create_order
    args: {customer_id: '${customer.id}', items: [{sku: CUP, quantity: 4}]}
    result: {shipping_cents: 0, total_cents: 8620}
  - call: create_order
    args:
      customer_id: ${customer.id}
      items: [{sku: CUP, quantity: 4}]
      shipping_speed: express
    result: {shipping_cents: 1495, total_cents: 10115}
- name: discounts each unit before tax and free shipping
  origin: independent
  steps:
  - insert: customers
    values:
      name: Ada Park
      street: 4 Mill Road
      city: Boise
      region: ID
      postal_code: '83702'
    save: customer
  - {insert: products, values: {sku: CUP, name: Cup, price_cents: 1995}}
  - {insert: discounts, values: {code: TEN, percent_off: 10}}
  - call: create_order
    args:
      customer_id: ${customer.id}
      items: [{sku: CUP, quantity: 4}]
      discount_code: TEN
    result:
      discount_cents: 800
      tax_cents: 576
      shipping_cents: 695
      total_cents: 8451
- name: refuses a code that has ended or needs a larger order
  origin: independent
  steps:
  - insert: customers
    values:
      name: Ada Park
      street: 4 Mill Road
      city: Boise
      region: ID
      postal_code: '83702'
    save: customer
  - {insert: products, values: {sku: CUP, name: Cup, price_cents: 1995}}
  - {insert: discounts, values: {code: OLD, percent_off: 10, active: false}}
  - insert: discounts
    values: {code: BIG, percent_off: 10, minimum_cents: 3990}
  - call: create_order
    args:
      customer_id: ${customer.id}
      items: [{sku: CUP, quantity: 1}]
      discount_code: OLD
    refused: has ended
  - call: create_order
    args:
      customer_id: ${customer.id}
      items: [{sku: CUP, quantity: 1}]
      discount_code: BIG
    refused: needs a subtotal of 3990
  - call: create_order
    args:
      customer_id: ${customer.id}
      items: [{sku: CUP, quantity: 2}]
      discount_code: BIG
    result: {discount_cents: 400}
- name: refuses a product that is not on sale
  origin: independent
  steps:
  - insert: customers
    values:
      name: Ada Park
      street: 4 Mill Road
      city: Boise
      region: ID
      postal_code: '83702'
    save: customer
  - {insert: products, values: {sku: CUP, name: Cup, price_cents: 1995}}
  - {call: update_product, args: {sku: CUP, status: sold_out}}
  - call: create_order
    args: {customer_id: '${customer.id}', items: [{sku: CUP, quantity: 1}]}
    refused: CUP is sold_out
- name: refuses a blocked customer
  origin: independent
  steps:
  - insert: customers
    values:
      name: Ada Park
      street: 4 Mill Road
      city: Boise
      region: ID
      postal_code: '83702'
    save: customer
  - {insert: products, values: {sku: CUP, name: Cup, price_cents: 1995}}
  - call: update_customer
    args: {customer_id: '${customer.id}', status: blocked}
  - call: create_order
    args: {customer_id: '${customer.id}', items: [{sku: CUP, quantity: 1}]}
    refused: blocked
- name: refuses a repeated SKU
  origin: independent
  steps:
  - insert: customers
    values:
      name: Ada Park
      street: 4 Mill Road
      city: Boise
      region: ID
      postal_code: '83702'
    save: customer
  - {insert: products, values: {sku: CUP, name: Cup, price_cents: 1995}}
  - call: create_order
    args:
      customer_id: ${customer.id}
      items: [{sku: CUP, quantity: 1}, {sku: CUP, quantity: 1}]
    refused: twice
