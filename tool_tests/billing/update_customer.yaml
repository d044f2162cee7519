version: 1
tool: update_customer
cases:
- name: refuses what is not an address
  origin: independent
  steps:
  - {insert: customers, values: {name: Acme, net_days: 14}, save: customer}
  - call: update_customer
    args: {customer_id: '${customer.id}', email: accounts}
    refused: not an email address
  - call: update_customer
    args: {customer_id: '${customer.id}', net_days: 45}
    result: {net_days: 45, name: Acme}
- name: changes the company
  origin: blueprint
  steps:
  - {insert: customers, save: company}
  - call: update_customer
    args:
      customer_id: ${company.id}
      name: lunar-harbor-588
      email: lunar.meadow15@example.com
      net_days: 14
    result: {id: '${company.id}'}
    changes:
    - {op: update, table: customers, values: {id: '${company.id}', name: lunar-harbor-588, email: lunar.meadow15@example.com, net_days: 14}, only: [name, email, net_days]}
- name: keeps the fields that it is not given
  origin: blueprint
  steps:
  - {insert: customers, values: {name: lunar-meadow-141, email: early.summit72@example.com}, save: company}
  - call: update_customer
    args: {customer_id: '${company.id}', net_days: 14}
    result: {id: '${company.id}'}
    changes: [{op: update, table: customers, values: {id: '${company.id}', net_days: 14}, only: [net_days]}]
- name: refuses keys that fit no company
  origin: blueprint
  steps:
  - {insert: customers, save: company}
  - {call: update_customer, args: {customer_id: cus_7000001}, refused: true}
  - {call: update_customer, args: {customer_id: '${company.id}'}, result: {id: '${company.id}'}}
- name: is seen by get_customer
  origin: blueprint
  steps:
  - {insert: customers, save: company}
  - {call: update_customer, args: {customer_id: '${company.id}', name: lunar-meadow-141}}
  - call: get_customer
    args: {customer_id: '${company.id}'}
    has: [{id: '${company.id}', name: lunar-meadow-141}]
