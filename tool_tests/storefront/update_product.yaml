version: 1
tool: update_product
cases:
- name: changes the product
  origin: blueprint
  steps:
  - {insert: products, save: product}
  - call: update_product
    args:
      sku: ${product.sku}
      price_cents: 727
      description: lunar-meadow-141
      status: sold_out
    result: {sku: '${product.sku}'}
    changes:
    - op: update
      table: products
      values:
        sku: ${product.sku}
        description: lunar-meadow-141
        price_cents: 727
        status: sold_out
      only: [description, price_cents, status]
- name: keeps the fields that it is not given
  origin: blueprint
  steps:
  - {insert: products, values: {description: lunar-meadow-141}, save: product}
  - call: update_product
    args: {sku: '${product.sku}', status: sold_out}
    result: {sku: '${product.sku}'}
    changes:
    - op: update
      table: products
      values: {sku: '${product.sku}', status: sold_out}
      only: [status]
- name: refuses keys that fit no product
  origin: blueprint
  steps:
  - {insert: products, save: product}
  - {call: update_product, args: {sku: SKU-7000001}, refused: true}
  - call: update_product
    args: {sku: '${product.sku}'}
    result: {sku: '${product.sku}'}
- name: is seen by get_product
  origin: blueprint
  steps:
  - {insert: products, save: product}
  - {call: update_product, args: {sku: '${product.sku}', price_cents: 701}}
  - call: get_product
    args: {sku: '${product.sku}'}
    has: [{sku: '${product.sku}', price_cents: 701}]
