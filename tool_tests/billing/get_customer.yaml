version: 1
tool: get_customer
cases:
- name: gives the company
  origin: blueprint
  steps:
  - {insert: customers, save: company}
  - insert: subscriptions
    values: {customer_id: '${company.id}'}
    save: subscription
  - call: get_customer
    args: {customer_id: '${company.id}'}
    result: {id: '${company.id}'}
    has: [{subscriptions: [{id: '${subscription.id}'}]}]
    changes: []
- name: refuses keys that fit no company
  origin: blueprint
  steps:
  - {insert: customers, save: company}
  - insert: subscriptions
    values: {customer_id: '${company.id}'}
    save: subscription
  - {call: get_customer, args: {customer_id: cus_7000002}, refused: true}
  - call: get_customer
    args: {customer_id: '${company.id}'}
    result: {id: '${company.id}'}
    has: [{subscriptions: [{id: '${subscription.id}'}]}]
    changes: []
