version: 1
tool: list_customers
cases:
- name: lists the customers
  origin: blueprint
  steps:
  - {insert: customers, save: customer}
  - {call: list_customers, has: [{id: '${customer.id}'}], changes: []}
- name: searches by search
  origin: blueprint
  steps:
  - {insert: customers, values: {name: axolotl}, save: customer}
  - {insert: customers, values: {name: narwhal}, save: customer2}
  - call: list_customers
    args: {search: narwhal}
    has: [{id: '${customer2.id}'}]
    lacks: [{id: '${customer.id}'}]
- name: filters by plan
  origin: blueprint
  steps:
  - {insert: customers, values: {plan: standard}, save: customer}
  - {insert: customers, values: {plan: free}, save: customer2}
  - call: list_customers
    args: {plan: free}
    has: [{id: '${customer2.id}'}]
    lacks: [{id: '${customer.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: customers, save: customer}
  - {insert: customers, save: customer2}
  - call: list_customers
    args: {limit: 1}
    result: {customers: [{id: '${customer2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: customers, save: customer}
  - {insert: customers, save: customer2}
  - call: list_customers
    args: {limit: 1}
    save: start
    has: [{id: '${customer2.id}'}]
  - call: list_customers
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${customer.id}'}]
    lacks: [{id: '${customer2.id}'}]
