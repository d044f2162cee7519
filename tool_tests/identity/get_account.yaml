version: 1
tool: get_account
cases:
- name: gives the user
  origin: blueprint
  steps:
  - {insert: accounts, save: user}
  - {insert: memberships, values: {account_id: '${user.id}'}, save: membership}
  - call: get_account
    args: {account_id: '${user.id}'}
    result: {id: '${user.id}'}
    has: [{memberships: [{id: '${membership.id}'}]}]
    changes: []
- name: refuses keys that fit no user
  origin: blueprint
  steps:
  - {insert: accounts, save: user}
  - {insert: memberships, values: {account_id: '${user.id}'}, save: membership}
  - {call: get_account, args: {account_id: usr_3ohl8FUBel}, refused: true}
  - call: get_account
    args: {account_id: '${user.id}'}
    result: {id: '${user.id}'}
    has: [{memberships: [{id: '${membership.id}'}]}]
    changes: []
