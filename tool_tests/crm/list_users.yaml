version: 1
tool: list_users
cases:
- name: lists the users
  origin: blueprint
  steps:
  - {insert: users, save: user}
  - {call: list_users, has: [{id: '${user.id}'}], changes: []}
- name: filters by role
  origin: blueprint
  steps:
  - {insert: users, values: {role: account_executive}, save: user}
  - {insert: users, values: {role: manager}, save: user2}
  - call: list_users
    args: {role: manager}
    has: [{id: '${user2.id}'}]
    lacks: [{id: '${user.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: users, save: user}
  - {insert: users, save: user2}
  - call: list_users
    args: {limit: 1}
    result: {users: [{id: '${user2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: users, save: user}
  - {insert: users, save: user2}
  - call: list_users
    args: {limit: 1}
    save: start
    has: [{id: '${user2.id}'}]
  - call: list_users
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${user.id}'}]
    lacks: [{id: '${user2.id}'}]
