version: 1
tool: list_movements
cases:
- name: lists the movements
  origin: blueprint
  steps:
  - {insert: movements, save: stock_movement}
  - {call: list_movements, has: [{id: '${stock_movement.id}'}], changes: []}
- name: filters by sku
  origin: blueprint
  steps:
  - {insert: stock, save: stock_item}
  - {insert: stock, save: stock_item2}
  - {insert: movements, values: {sku: '${stock_item2.sku}'}, save: stock_movement}
  - {insert: movements, values: {sku: '${stock_item.sku}'}, save: stock_movement2}
  - call: list_movements
    args: {sku: '${stock_item.sku}'}
    has: [{id: '${stock_movement2.id}'}]
    lacks: [{id: '${stock_movement.id}'}]
- name: filters by kind
  origin: blueprint
  steps:
  - {insert: movements, values: {kind: packed}, save: stock_movement}
  - {insert: movements, values: {kind: receipt}, save: stock_movement2}
  - call: list_movements
    args: {kind: receipt}
    has: [{id: '${stock_movement2.id}'}]
    lacks: [{id: '${stock_movement.id}'}]
- name: filters by reference
  origin: blueprint
  steps:
  - insert: movements
    values: {reference: early-summit-597}
    save: stock_movement
  - insert: movements
    values: {reference: lunar-meadow-141}
    save: stock_movement2
  - call: list_movements
    args: {reference: lunar-meadow-141}
    has: [{id: '${stock_movement2.id}'}]
    lacks: [{id: '${stock_movement.id}'}]
- name: filters by since
  origin: blueprint
  steps:
  - {insert: movements, values: {created_at: '2042-03-15'}, save: stock_movement}
  - {insert: movements, values: {created_at: '2043-03-15'}, save: stock_movement2}
  - {insert: movements, values: {created_at: '2044-03-15'}, save: stock_movement3}
  - call: list_movements
    args: {since: '2043-03-15'}
    has: [{id: '${stock_movement2.id}'}, {id: '${stock_movement3.id}'}]
    lacks: [{id: '${stock_movement.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: movements, save: stock_movement}
  - {insert: movements, save: stock_movement2}
  - call: list_movements
    args: {limit: 1}
    result: {movements: [{id: '${stock_movement2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: movements, save: stock_movement}
  - {insert: movements, save: stock_movement2}
  - call: list_movements
    args: {limit: 1}
    save: start
    has: [{id: '${stock_movement2.id}'}]
  - call: list_movements
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${stock_movement.id}'}]
    lacks: [{id: '${stock_movement2.id}'}]
- name: refuses an unknown sku
  origin: blueprint
  steps:
  - {insert: stock, save: stock_item}
  - {insert: stock, save: stock_item2}
  - {insert: movements, values: {sku: '${stock_item.sku}'}, save: stock_movement}
  - {call: list_movements, args: {sku: SKU-7000003}, refused: true}
  - call: list_movements
    args: {sku: '${stock_item.sku}'}
    has: [{id: '${stock_movement.id}'}]
