version: 1
tool: get_customer
cases:
- name: gives the customer
  origin: blueprint
  steps:
  - {insert: customers, save: customer}
  - call: get_customer
    args: {customer_id: '${customer.id}'}
    result: {id: '${customer.id}'}
    changes: []
- name: refuses keys that fit no customer
  origin: blueprint
  steps:
  - {insert: customers, save: customer}
  - {call: get_customer, args: {customer_id: cus_5X5wynIti8}, refused: true}
  - call: get_customer
    args: {customer_id: '${customer.id}'}
    result: {id: '${customer.id}'}
    changes: []
