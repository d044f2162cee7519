version: 1
tool: create_customer
cases:
- name: stores the customer
  origin: blueprint
  steps:
  - call: create_customer
    args:
      name: quiet-maple-697
      email: early.summit72@example.com
      company: lunar-meadow-141
      plan: free
    result: {}
    changes:
    - op: insert
      table: customers
      values:
        name: quiet-maple-697
        email: early.summit72@example.com
        company: lunar-meadow-141
        plan: free
- name: needs only the required arguments
  origin: blueprint
  steps:
  - call: create_customer
    args: {name: lunar-harbor-588, email: lunar.meadow15@example.com}
    result: {}
    changes:
    - op: insert
      table: customers
      values: {name: lunar-harbor-588, email: lunar.meadow15@example.com}
- name: makes a new customer each time
  origin: blueprint
  steps:
  - call: create_customer
    args: {name: lunar-harbor-588, email: lunar.meadow15@example.com}
    result: {}
    changes:
    - op: insert
      table: customers
      values: {name: lunar-harbor-588, email: lunar.meadow15@example.com}
  - call: create_customer
    args: {name: calm-canyon-733, email: golden.willow37@example.com}
    result: {}
    changes:
    - op: insert
      table: customers
      values: {name: calm-canyon-733, email: golden.willow37@example.com}
- name: is seen by get_customer
  origin: blueprint
  steps:
  - call: create_customer
    args: {name: lunar-harbor-588, email: lunar.meadow15@example.com}
    save: made
  - call: get_customer
    args: {customer_id: '${made.id}'}
    has: [{id: '${made.id}', name: lunar-harbor-588, email: lunar.meadow15@example.com}]
