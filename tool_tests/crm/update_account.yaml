version: 1
tool: update_account
cases:
- name: churns a customer, who never becomes a prospect again
  origin: independent
  steps:
  - {insert: accounts, values: {name: Acme, stage: customer}, save: account}
  - call: update_account
    args: {account_id: '${account.id}', stage: churned, city: Leeds}
    result: {stage: churned, city: Leeds, name: Acme}
  - {call: update_account, args: {account_id: '${account.id}', stage: prospect}, refused: has been a customer}
- name: refuses to churn a prospect
  origin: independent
  steps:
  - {insert: users, values: {name: Rae Moss}, save: rep}
  - {insert: accounts, values: {name: Acme, owner_id: '${rep.id}'}, save: account}
  - {call: update_account, args: {account_id: '${account.id}', stage: churned}, refused: never a customer}
- name: changes the company
  origin: blueprint
  steps:
  - {insert: users, save: user}
  - {insert: accounts, save: company}
  - call: update_account
    args:
      account_id: ${company.id}
      name: lunar-harbor-588
      industry: early-summit-597
      city: lunar-meadow-141
      stage: customer
      owner_id: ${user.id}
    result: {id: '${company.id}'}
    changes:
    - {op: update, table: accounts, values: {id: '${company.id}', name: lunar-harbor-588, industry: early-summit-597, city: lunar-meadow-141, stage: customer, owner_id: '${user.id}'}, only: [name, industry, city, stage, owner_id]}
- name: keeps the fields that it is not given
  origin: blueprint
  steps:
  - {insert: users, save: user}
  - insert: accounts
    values: {name: lunar-meadow-141, industry: early-summit-597, city: lunar-harbor-588}
    save: company
  - call: update_account
    args: {account_id: '${company.id}', owner_id: '${user.id}'}
    result: {id: '${company.id}'}
    changes:
    - {op: update, table: accounts, values: {id: '${company.id}', owner_id: '${user.id}'}, only: [owner_id]}
- name: refuses keys that fit no company
  origin: blueprint
  steps:
  - {insert: accounts, save: company}
  - {call: update_account, args: {account_id: acct_7000001}, refused: true}
  - {call: update_account, args: {account_id: '${company.id}'}, result: {id: '${company.id}'}}
- name: refuses an unknown owner_id
  origin: blueprint
  steps:
  - {insert: users, save: user}
  - {insert: accounts, save: company}
  - {call: update_account, args: {account_id: '${company.id}', owner_id: rep_7000002}, refused: true}
  - call: update_account
    args: {account_id: '${company.id}', owner_id: '${user.id}'}
    result: {id: '${company.id}'}
    changes:
    - {op: update, table: accounts, values: {id: '${company.id}', owner_id: '${user.id}'}, only: [owner_id]}
- name: is seen by get_account
  origin: blueprint
  steps:
  - {insert: accounts, save: company}
  - {call: update_account, args: {account_id: '${company.id}', name: lunar-meadow-141}}
  - call: get_account
    args: {account_id: '${company.id}'}
    has: [{id: '${company.id}', name: lunar-meadow-141}]
