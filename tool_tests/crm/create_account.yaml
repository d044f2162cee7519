version: 1
tool: create_account
cases:
- name: stores the company
  origin: blueprint
  steps:
  - {insert: users, save: user}
  - call: create_account
    args:
      name: silver-cedar-388
      domain: lunar-harbor-71.example.com
      industry: early-summit-597
      city: lunar-meadow-141
      owner_id: ${user.id}
    result: {}
    changes:
    - op: insert
      table: accounts
      values:
        name: silver-cedar-388
        domain: lunar-harbor-71.example.com
        industry: early-summit-597
        city: lunar-meadow-141
        owner_id: ${user.id}
- name: needs only the required arguments
  origin: blueprint
  steps:
  - call: create_account
    args: {name: lunar-harbor-588, domain: lunar-meadow-15.example.com}
    result: {}
    changes:
    - op: insert
      table: accounts
      values: {name: lunar-harbor-588, domain: lunar-meadow-15.example.com}
- name: refuses a duplicate
  origin: blueprint
  steps:
  - {insert: users, save: user}
  - call: create_account
    args:
      name: silver-cedar-388
      domain: lunar-harbor-71.example.com
      industry: early-summit-597
      city: lunar-meadow-141
      owner_id: ${user.id}
    result: {}
    changes:
    - op: insert
      table: accounts
      values:
        name: silver-cedar-388
        domain: lunar-harbor-71.example.com
        industry: early-summit-597
        city: lunar-meadow-141
        owner_id: ${user.id}
  - call: create_account
    args:
      name: silver-cedar-388
      domain: lunar-harbor-71.example.com
      industry: early-summit-597
      city: lunar-meadow-141
      owner_id: ${user.id}
    refused: true
- name: refuses an unknown owner_id
  origin: blueprint
  steps:
  - {insert: users, save: user}
  - call: create_account
    args:
      name: lunar-harbor-588
      domain: lunar-meadow-15.example.com
      owner_id: rep_7000001
    refused: true
  - call: create_account
    args:
      name: lunar-harbor-588
      domain: lunar-meadow-15.example.com
      owner_id: ${user.id}
    result: {}
    changes:
    - op: insert
      table: accounts
      values:
        name: lunar-harbor-588
        domain: lunar-meadow-15.example.com
        owner_id: ${user.id}
- name: is seen by get_account
  origin: blueprint
  steps:
  - call: create_account
    args: {name: lunar-harbor-588, domain: lunar-meadow-15.example.com}
    save: made
  - call: get_account
    args: {account_id: '${made.id}'}
    has:
    - {id: '${made.id}', name: lunar-harbor-588, domain: lunar-meadow-15.example.com}
