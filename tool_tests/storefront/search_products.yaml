version: 1
tool: search_products
cases:
- name: lists the products
  origin: blueprint
  steps:
  - {insert: products, save: product}
  - {call: search_products, has: [{sku: '${product.sku}'}], changes: []}
- name: searches by query
  origin: blueprint
  steps:
  - {insert: products, values: {name: axolotl}, save: product}
  - {insert: products, values: {name: narwhal}, save: product2}
  - call: search_products
    args: {query: narwhal}
    has: [{sku: '${product2.sku}'}]
    lacks: [{sku: '${product.sku}'}]
- name: filters by category
  origin: blueprint
  steps:
  - {insert: products, values: {category: packs}, save: product}
  - {insert: products, values: {category: camping}, save: product2}
  - call: search_products
    args: {category: camping}
    has: [{sku: '${product2.sku}'}]
    lacks: [{sku: '${product.sku}'}]
- name: filters by status
  origin: blueprint
  steps:
  - {insert: products, values: {status: sold_out}, save: product}
  - {insert: products, values: {status: active}, save: product2}
  - call: search_products
    args: {status: active}
    has: [{sku: '${product2.sku}'}]
    lacks: [{sku: '${product.sku}'}]
- name: filters by max_price_cents
  origin: blueprint
  steps:
  - {insert: products, values: {price_cents: 2001000000}, save: product}
  - {insert: products, values: {price_cents: 2000000000}, save: product2}
  - {insert: products, values: {price_cents: 1999000000}, save: product3}
  - call: search_products
    args: {max_price_cents: 2000000000}
    has: [{sku: '${product2.sku}'}, {sku: '${product3.sku}'}]
    lacks: [{sku: '${product.sku}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: products, save: product}
  - {insert: products, save: product2}
  - call: search_products
    args: {limit: 1}
    result: {products: [{sku: '${product2.sku}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: products, save: product}
  - {insert: products, save: product2}
  - call: search_products
    args: {limit: 1}
    save: start
    has: [{sku: '${product2.sku}'}]
  - call: search_products
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{sku: '${product.sku}'}]
    lacks: [{sku: '${product2.sku}'}]
