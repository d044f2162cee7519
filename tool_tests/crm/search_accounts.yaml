version: 1
tool: search_accounts
cases:
- name: lists the accounts
  origin: blueprint
  steps:
  - {insert: accounts, save: company}
  - {call: search_accounts, has: [{id: '${company.id}'}], changes: []}
- name: searches by query
  origin: blueprint
  steps:
  - {insert: accounts, values: {name: axolotl}, save: company}
  - {insert: accounts, values: {name: narwhal}, save: company2}
  - call: search_accounts
    args: {query: narwhal}
    has: [{id: '${company2.id}'}]
    lacks: [{id: '${company.id}'}]
- name: filters by stage
  origin: blueprint
  steps:
  - {insert: accounts, values: {stage: customer}, save: company}
  - {insert: accounts, values: {stage: prospect}, save: company2}
  - call: search_accounts
    args: {stage: prospect}
    has: [{id: '${company2.id}'}]
    lacks: [{id: '${company.id}'}]
- name: filters by owner_id
  origin: blueprint
  steps:
  - {insert: users, save: user}
  - {insert: users, save: user2}
  - {insert: accounts, values: {owner_id: '${user2.id}'}, save: company}
  - {insert: accounts, values: {owner_id: '${user.id}'}, save: company2}
  - call: search_accounts
    args: {owner_id: '${user.id}'}
    has: [{id: '${company2.id}'}]
    lacks: [{id: '${company.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: accounts, save: company}
  - {insert: accounts, save: company2}
  - call: search_accounts
    args: {limit: 1}
    result: {accounts: [{id: '${company2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: accounts, save: company}
  - {insert: accounts, save: company2}
  - call: search_accounts
    args: {limit: 1}
    save: start
    has: [{id: '${company2.id}'}]
  - call: search_accounts
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${company.id}'}]
    lacks: [{id: '${company2.id}'}]
- name: refuses an unknown owner_id
  origin: blueprint
  steps:
  - {insert: users, save: user}
  - {insert: users, save: user2}
  - {insert: accounts, values: {owner_id: '${user.id}'}, save: company}
  - {call: search_accounts, args: {owner_id: rep_7000003}, refused: true}
  - call: search_accounts
    args: {owner_id: '${user.id}'}
    has: [{id: '${company.id}'}]
