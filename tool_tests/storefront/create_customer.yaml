version: 1
tool: create_customer
cases:
- name: takes a well-formed address once, whatever its case
  origin: independent
  steps:
  - call: create_customer
    args: {name: Ada Park, email: ada, street: 4 Mill Road, city: Boise, region: ID, postal_code: '83702'}
    refused: not an email address
  - {insert: customers, values: {email: ada@example.com}}
  - call: create_customer
    args: {name: Ada Park, email: Ada@example.com, street: 4 Mill Road, city: Boise, region: ID, postal_code: '83702'}
    refused: true
- name: stores the customer
  origin: blueprint
  steps:
  - call: create_customer
    args:
      name: brisk-canyon-970
      email: vivid.harbor78@example.com
      phone: '+12025550146'
      street: golden-willow-323
      city: lunar-harbor-588
      region: early-summit-597
      postal_code: lunar-meadow-141
    result: {}
    changes:
    - op: insert
      table: customers
      values:
        name: brisk-canyon-970
        email: vivid.harbor78@example.com
        phone: '+12025550146'
        street: golden-willow-323
        city: lunar-harbor-588
        region: early-summit-597
        postal_code: lunar-meadow-141
- name: needs only the required arguments
  origin: blueprint
  steps:
  - call: create_customer
    args:
      name: vivid-harbor-645
      email: silver.cedar46@example.com
      street: golden-willow-323
      city: lunar-harbor-588
      region: early-summit-597
      postal_code: lunar-meadow-141
    result: {}
    changes:
    - op: insert
      table: customers
      values:
        name: vivid-harbor-645
        email: silver.cedar46@example.com
        street: golden-willow-323
        city: lunar-harbor-588
        region: early-summit-597
        postal_code: lunar-meadow-141
- name: refuses a duplicate
  origin: blueprint
  steps:
  - call: create_customer
    args:
      name: brisk-canyon-970
      email: vivid.harbor78@example.com
      phone: '+12025550146'
      street: golden-willow-323
      city: lunar-harbor-588
      region: early-summit-597
      postal_code: lunar-meadow-141
    result: {}
    changes:
    - op: insert
      table: customers
      values:
        name: brisk-canyon-970
        email: vivid.harbor78@example.com
        phone: '+12025550146'
        street: golden-willow-323
        city: lunar-harbor-588
        region: early-summit-597
        postal_code: lunar-meadow-141
  - call: create_customer
    args:
      name: brisk-canyon-970
      email: vivid.harbor78@example.com
      phone: '+12025550146'
      street: golden-willow-323
      city: lunar-harbor-588
      region: early-summit-597
      postal_code: lunar-meadow-141
    refused: true
- name: is seen by get_customer
  origin: blueprint
  steps:
  - call: create_customer
    args:
      name: vivid-harbor-645
      email: silver.cedar46@example.com
      street: golden-willow-323
      city: lunar-harbor-588
      region: early-summit-597
      postal_code: lunar-meadow-141
    save: made
  - call: get_customer
    args: {customer_id: '${made.id}'}
    has:
    - id: ${made.id}
      name: vivid-harbor-645
      email: silver.cedar46@example.com
      street: golden-willow-323
      city: lunar-harbor-588
      region: early-summit-597
      postal_code: lunar-meadow-141
