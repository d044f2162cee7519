version: 1
tool: update_stock_item
cases:
- name: changes the stock item
  origin: blueprint
  steps:
  - {insert: stock, save: stock_item}
  - call: update_stock_item
    args: {sku: '${stock_item.sku}', bin: lunar-meadow-141, reorder_point: 701}
    result: {sku: '${stock_item.sku}'}
    changes:
    - op: update
      table: stock
      values: {sku: '${stock_item.sku}', bin: lunar-meadow-141, reorder_point: 701}
      only: [bin, reorder_point]
- name: keeps the fields that it is not given
  origin: blueprint
  steps:
  - {insert: stock, values: {bin: lunar-meadow-141}, save: stock_item}
  - call: update_stock_item
    args: {sku: '${stock_item.sku}', reorder_point: 714}
    result: {sku: '${stock_item.sku}'}
    changes:
    - op: update
      table: stock
      values: {sku: '${stock_item.sku}', reorder_point: 714}
      only: [reorder_point]
- name: refuses keys that fit no stock item
  origin: blueprint
  steps:
  - {insert: stock, save: stock_item}
  - {call: update_stock_item, args: {sku: SKU-7000001}, refused: true}
  - call: update_stock_item
    args: {sku: '${stock_item.sku}'}
    result: {sku: '${stock_item.sku}'}
- name: is seen by get_stock
  origin: blueprint
  steps:
  - {insert: stock, save: stock_item}
  - call: update_stock_item
    args: {sku: '${stock_item.sku}', bin: lunar-meadow-141}
  - call: get_stock
    args: {sku: '${stock_item.sku}'}
    has: [{sku: '${stock_item.sku}', bin: lunar-meadow-141}]
