version: 1
tool: search_customers
cases:
- name: lists the customers
  origin: blueprint
  steps:
  - {insert: customers, save: company}
  - {call: search_customers, has: [{id: '${company.id}'}], changes: []}
- name: searches by query
  origin: blueprint
  steps:
  - {insert: customers, values: {name: axolotl}, save: company}
  - {insert: customers, values: {name: narwhal}, save: company2}
  - call: search_customers
    args: {query: narwhal}
    has: [{id: '${company2.id}'}]
    lacks: [{id: '${company.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: customers, save: company}
  - {insert: customers, save: company2}
  - call: search_customers
    args: {limit: 1}
    result: {customers: [{id: '${company2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: customers, save: company}
  - {insert: customers, save: company2}
  - call: search_customers
    args: {limit: 1}
    save: start
    has: [{id: '${company2.id}'}]
  - call: search_customers
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${company.id}'}]
    lacks: [{id: '${company2.id}'}]
