version: 1
tool: list_stock
cases:
- name: lists the stock
  origin: blueprint
  steps:
  - {insert: stock, save: stock_item}
  - {call: list_stock, has: [{sku: '${stock_item.sku}'}], changes: []}
- name: searches by query
  origin: blueprint
  steps:
  - {insert: stock, values: {name: axolotl}, save: stock_item}
  - {insert: stock, values: {name: narwhal}, save: stock_item2}
  - call: list_stock
    args: {query: narwhal}
    has: [{sku: '${stock_item2.sku}'}]
    lacks: [{sku: '${stock_item.sku}'}]
- name: filters by supplier_id
  origin: blueprint
  steps:
  - {insert: suppliers, save: supplier}
  - {insert: suppliers, save: supplier2}
  - {insert: stock, values: {supplier_id: '${supplier2.id}'}, save: stock_item}
  - {insert: stock, values: {supplier_id: '${supplier.id}'}, save: stock_item2}
  - call: list_stock
    args: {supplier_id: '${supplier.id}'}
    has: [{sku: '${stock_item2.sku}'}]
    lacks: [{sku: '${stock_item.sku}'}]
- name: filters by max_available
  origin: blueprint
  steps:
  - {insert: stock, values: {available: 2001000000}, save: stock_item}
  - {insert: stock, values: {available: 2000000000}, save: stock_item2}
  - {insert: stock, values: {available: 1999000000}, save: stock_item3}
  - call: list_stock
    args: {max_available: 2000000000}
    has: [{sku: '${stock_item2.sku}'}, {sku: '${stock_item3.sku}'}]
    lacks: [{sku: '${stock_item.sku}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: stock, save: stock_item}
  - {insert: stock, save: stock_item2}
  - call: list_stock
    args: {limit: 1}
    result: {stock: [{sku: '${stock_item2.sku}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: stock, save: stock_item}
  - {insert: stock, save: stock_item2}
  - call: list_stock
    args: {limit: 1}
    save: start
    has: [{sku: '${stock_item2.sku}'}]
  - call: list_stock
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{sku: '${stock_item.sku}'}]
    lacks: [{sku: '${stock_item2.sku}'}]
- name: refuses an unknown supplier_id
  origin: blueprint
  steps:
  - {insert: suppliers, save: supplier}
  - {insert: suppliers, save: supplier2}
  - {insert: stock, values: {supplier_id: '${supplier.id}'}, save: stock_item}
  - {call: list_stock, args: {supplier_id: SUP-7000003}, refused: true}
  - call: list_stock
    args: {supplier_id: '${supplier.id}'}
    has: [{sku: '${stock_item.sku}'}]
