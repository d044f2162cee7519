version: 1
tool: list_products
cases:
- name: lists the products
  origin: blueprint
  steps:
  - {insert: products, values: {seat_price: -9000000000001}, save: product}
  - {insert: products, values: {seat_price: -9000000000000}, save: product2}
  - call: list_products
    has: [{id: '${product.id}'}, {id: '${product2.id}'}]
    changes: []
  - {call: list_products, save: page}
  - select: products
    values: {id: '${page.products.0.id}'}
    result: {id: '${product.id}'}
