version: 1
tool: search_accounts
cases:
- name: lists the accounts
  origin: blueprint
  steps:
  - {insert: accounts, save: user}
  - {call: search_accounts, has: [{id: '${user.id}'}], changes: []}
- name: searches by query
  origin: blueprint
  steps:
  - {insert: accounts, values: {name: axolotl}, save: user}
  - {insert: accounts, values: {name: narwhal}, save: user2}
  - call: search_accounts
    args: {query: narwhal}
    has: [{id: '${user2.id}'}]
    lacks: [{id: '${user.id}'}]
- name: filters by status
  origin: blueprint
  steps:
  - {insert: accounts, values: {status: active}, save: user}
  - {insert: accounts, values: {status: staged}, save: user2}
  - call: search_accounts
    args: {status: staged}
    has: [{id: '${user2.id}'}]
    lacks: [{id: '${user.id}'}]
- name: filters by mfa_enrolled
  origin: blueprint
  steps:
  - {insert: accounts, values: {mfa_enrolled: false}, save: user}
  - {insert: accounts, values: {mfa_enrolled: true}, save: user2}
  - call: search_accounts
    args: {mfa_enrolled: true}
    has: [{id: '${user2.id}'}]
    lacks: [{id: '${user.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: accounts, save: user}
  - {insert: accounts, save: user2}
  - call: search_accounts
    args: {limit: 1}
    result: {accounts: [{id: '${user2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: accounts, save: user}
  - {insert: accounts, save: user2}
  - call: search_accounts
    args: {limit: 1}
    save: start
    has: [{id: '${user2.id}'}]
  - call: search_accounts
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${user.id}'}]
    lacks: [{id: '${user2.id}'}]
