version: 1
tool: get_stock
cases:
- name: gives the stock item
  origin: blueprint
  steps:
  - {insert: stock, save: stock_item}
  - call: get_stock
    args: {sku: '${stock_item.sku}'}
    result: {sku: '${stock_item.sku}'}
    changes: []
- name: refuses keys that fit no stock item
  origin: blueprint
  steps:
  - {insert: stock, save: stock_item}
  - {call: get_stock, args: {sku: SKU-7000001}, refused: true}
  - call: get_stock
    args: {sku: '${stock_item.sku}'}
    result: {sku: '${stock_item.sku}'}
    changes: []
