version: 1
tool: create_customer
cases:
- name: stores the customer
  origin: blueprint
  steps:
  - call: create_customer
    args:
      name: lunar-meadow-141
      email: early.summit72@example.com
      company: quiet-maple-697
      plan: free
    result: {}
    changes:
    - op: insert
      table: customers
      values:
        name: lunar-meadow-141
        email: early.summit72@example.com
        company: quiet-maple-697
        plan: free
- name: needs only the required arguments
  origin: blueprint
  steps:
  - call: create_customer
    args: {name: lunar-meadow-141, email: early.summit72@example.com}
    result: {}
    changes:
    - op: insert
      table: customers
      values: {name: lunar-meadow-141, email: early.summit72@example.com}
- name: makes a new customer each time
  origin: blueprint
  steps:
  - call: create_customer
    args: {name: lunar-meadow-141, email: early.summit72@example.com}
    result: {}
    changes:
    - op: insert
      table: customers
      values: {name: lunar-meadow-141, email: early.summit72@example.com}
  - call: create_customer
    args: {name: quiet-maple-697, email: coastal.summit27@example.com}
    result: {}
    changes:
    - op: insert
      table: customers
      values: {name: quiet-maple-697, email: coastal.summit27@example.com}
- name: is seen by get_customer
  origin: blueprint
  steps:
  - call: create_customer
    args: {name: lunar-meadow-141, email: early.summit72@example.com}
    save: made
  - call: get_customer
    args: {customer_id: '${made.id}'}
    has: [{id: '${made.id}', name: lunar-meadow-141, email: early.summit72@example.com}]
