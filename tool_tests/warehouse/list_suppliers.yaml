version: 1
tool: list_suppliers
cases:
- name: lists the suppliers
  origin: blueprint
  steps:
  - {insert: suppliers, save: supplier}
  - {call: list_suppliers, has: [{id: '${supplier.id}'}], changes: []}
- name: searches by query
  origin: blueprint
  steps:
  - {insert: suppliers, values: {name: axolotl}, save: supplier}
  - {insert: suppliers, values: {name: narwhal}, save: supplier2}
  - call: list_suppliers
    args: {query: narwhal}
    has: [{id: '${supplier2.id}'}]
    lacks: [{id: '${supplier.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: suppliers, save: supplier}
  - {insert: suppliers, save: supplier2}
  - call: list_suppliers
    args: {limit: 1}
    result: {suppliers: [{id: '${supplier2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: suppliers, save: supplier}
  - {insert: suppliers, save: supplier2}
  - call: list_suppliers
    args: {limit: 1}
    save: start
    has: [{id: '${supplier2.id}'}]
  - call: list_suppliers
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${supplier.id}'}]
    lacks: [{id: '${supplier2.id}'}]
