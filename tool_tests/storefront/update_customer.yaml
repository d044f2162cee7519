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
      name: vivid-harbor-645
      phone: '+12025550146'
      street: golden-willow-323
      city: lunar-harbor-588
      region: early-summit-597
      postal_code: lunar-meadow-141
      status: blocked
    result: {id: '${customer.id}'}
    changes:
    - op: update
      table: customers
      values:
        id: ${customer.id}
        name: vivid-harbor-645
        phone: '+12025550146'
        street: golden-willow-323
        city: lunar-harbor-588
        region: early-summit-597
        postal_code: lunar-meadow-141
        status: blocked
      only: [name, phone, street, city, region, postal_code, status]
- name: keeps the fields that it is not given
  origin: blueprint
  steps:
  - insert: customers
    values: {name: lunar-meadow-141, phone: '+12025550172', street: quiet-maple-697}
    save: customer
  - call: update_customer
    args: {customer_id: '${customer.id}', status: blocked}
    result: {id: '${customer.id}'}
    changes:
    - op: update
      table: customers
      values: {id: '${customer.id}', status: blocked}
      only: [status]
- name: refuses keys that fit no customer
  origin: blueprint
  steps:
  - {insert: customers, save: customer}
  - {call: update_customer, args: {customer_id: cus_5X5wynIti8}, refused: true}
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
