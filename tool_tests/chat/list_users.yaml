version: 1
tool: list_users
cases:
- name: lists the users
  origin: blueprint
  steps:
  - {insert: users, save: user}
  - {call: list_users, has: [{id: '${user.id}'}], changes: []}
- name: searches by query
  origin: blueprint
  steps:
  - {insert: users, values: {name: axolotl}, save: user}
  - {insert: users, values: {name: narwhal}, save: user2}
  - call: list_users
    args: {query: narwhal}
    has: [{id: '${user2.id}'}]
    lacks: [{id: '${user.id}'}]
- name: filters by team
  origin: blueprint
  steps:
  - {insert: users, values: {team: sales}, save: user}
  - {insert: users, values: {team: operations}, save: user2}
  - call: list_users
    args: {team: operations}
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
