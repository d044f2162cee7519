version: 1
tool: get_product
cases:
- name: gives the product
  origin: blueprint
  steps:
  - {insert: products, save: product}
  - call: get_product
    args: {sku: '${product.sku}'}
    result: {sku: '${product.sku}'}
    changes: []
- name: refuses keys that fit no product
  origin: blueprint
  steps:
  - {insert: products, save: product}
  - {call: get_product, args: {sku: SKU-7000001}, refused: true}
  - call: get_product
    args: {sku: '${product.sku}'}
    result: {sku: '${product.sku}'}
    changes: []
