version: 1
tool: update_customer
cases:
- name: changes the customer
  origin: blueprint
  steps:
  - {insert: customers, save: customer}
  - call: update_customer
    args:
      customer_id: ${customer.id}
      name: quiet-maple-697
      email: early.summit72@example.com
      company: lunar-meadow-141
      plan: free
    result: {id: '${customer.id}'}
    changes:
    - op: update
      table: customers
      values:
        id: ${customer.id}
        name: quiet-maple-697
        email: early.summit72@example.com
        company: lunar-meadow-141
        plan: free
      only: [name, email, company, plan]
- name: keeps the fields that it is not given
  origin: blueprint
  steps:
  - insert: customers
    values:
      name: lunar-meadow-141
      email: early.summit72@example.com
      company: quiet-maple-697
    save: customer
  - call: update_customer
    args: {customer_id: '${customer.id}', plan: free}
    result: {id: '${customer.id}'}
    changes:
    - op: update
      table: customers
      values: {id: '${customer.id}', plan: free}
      only: [plan]
- name: refuses keys that fit no customer
  origin: blueprint
  steps:
  - {insert: customers, save: customer}
  - call: update_customer
    args: {customer_id: cust_4bzpbcNv6DItEb}
    refused: true
  - call: update_customer
    args: {customer_id: '${customer.id}'}
    result: {id: '${customer.id}'}
- name: is seen by get_customer
  origin: blueprint
  steps:
  - {insert: customers, save: customer}
  - call: update_customer
    args: {customer_id: '${customer.id}', name: lunar-meadow-141}
  - call: get_customer
    args: {customer_id: '${customer.id}'}
    has: [{id: '${customer.id}', name: lunar-meadow-141}]
