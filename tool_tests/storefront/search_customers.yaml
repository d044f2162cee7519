version: 1
tool: search_customers
cases:
- name: lists the customers
  origin: blueprint
  steps:
  - {insert: customers, save: customer}
  - {call: search_customers, has: [{id: '${customer.id}'}], changes: []}
- name: searches by query
  origin: blueprint
  steps:
  - {insert: customers, values: {name: axolotl}, save: customer}
  - {insert: customers, values: {name: narwhal}, save: customer2}
  - call: search_customers
    args: {query: narwhal}
    has: [{id: '${customer2.id}'}]
    lacks: [{id: '${customer.id}'}]
- name: filters by status
  origin: blueprint
  steps:
  - {insert: customers, values: {status: blocked}, save: customer}
  - {insert: customers, values: {status: active}, save: customer2}
  - call: search_customers
    args: {status: active}
    has: [{id: '${customer2.id}'}]
    lacks: [{id: '${customer.id}'}]
- name: filters by region
  origin: blueprint
  steps:
  - {insert: customers, values: {region: early-summit-597}, save: customer}
  - {insert: customers, values: {region: lunar-meadow-141}, save: customer2}
  - call: search_customers
    args: {region: lunar-meadow-141}
    has: [{id: '${customer2.id}'}]
    lacks: [{id: '${customer.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: customers, save: customer}
  - {insert: customers, save: customer2}
  - call: search_customers
    args: {limit: 1}
    result: {customers: [{id: '${customer2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: customers, save: customer}
  - {insert: customers, save: customer2}
  - call: search_customers
    args: {limit: 1}
    save: start
    has: [{id: '${customer2.id}'}]
  - call: search_customers
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${customer.id}'}]
    lacks: [{id: '${customer2.id}'}]
