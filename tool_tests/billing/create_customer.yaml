version: 1
tool: create_customer
cases:
- name: refuses what is not an address, and a domain that is taken
  origin: independent
  steps:
  - call: create_customer
    args: {name: Acme, domain: acme.example.test, email: accounts}
    refused: not an email address
  - call: create_customer
    args: {name: Acme, domain: acme.example.test, email: ap@acme.example.test}
    result: {net_days: 30}
  - call: create_customer
    args: {name: Acme Two, domain: acme.example.test, email: ap@acme.example.test}
    refused: true
- name: stores the company
  origin: blueprint
  steps:
  - call: create_customer
    args:
      name: silver-cedar-388
      domain: lunar-harbor-71.example.com
      email: lunar.meadow15@example.com
      net_days: 14
    result: {}
    changes:
    - {op: insert, table: customers, values: {name: silver-cedar-388, domain: lunar-harbor-71.example.com, email: lunar.meadow15@example.com, net_days: 14}}
- name: needs only the required arguments
  origin: blueprint
  steps:
  - call: create_customer
    args: {name: silver-cedar-388, domain: lunar-harbor-71.example.com, email: lunar.meadow15@example.com}
    result: {}
    changes:
    - {op: insert, table: customers, values: {name: silver-cedar-388, domain: lunar-harbor-71.example.com, email: lunar.meadow15@example.com}}
- name: refuses a duplicate
  origin: blueprint
  steps:
  - call: create_customer
    args:
      name: silver-cedar-388
      domain: lunar-harbor-71.example.com
      email: lunar.meadow15@example.com
      net_days: 14
    result: {}
    changes:
    - {op: insert, table: customers, values: {name: silver-cedar-388, domain: lunar-harbor-71.example.com, email: lunar.meadow15@example.com, net_days: 14}}
  - call: create_customer
    args:
      name: silver-cedar-388
      domain: lunar-harbor-71.example.com
      email: lunar.meadow15@example.com
      net_days: 14
    refused: true
- name: is seen by get_customer
  origin: blueprint
  steps:
  - call: create_customer
    args: {name: silver-cedar-388, domain: lunar-harbor-71.example.com, email: lunar.meadow15@example.com}
    save: made
  - call: get_customer
    args: {customer_id: '${made.id}'}
    has:
    - {id: '${made.id}', name: silver-cedar-388, domain: lunar-harbor-71.example.com, email: lunar.meadow15@example.com}
