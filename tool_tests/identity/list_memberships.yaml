version: 1
tool: list_memberships
cases:
- name: lists the memberships
  origin: blueprint
  steps:
  - {insert: memberships, save: membership}
  - {call: list_memberships, has: [{id: '${membership.id}'}], changes: []}
- name: filters by group_name
  origin: blueprint
  steps:
  - {insert: groups, save: group}
  - {insert: groups, save: group2}
  - insert: memberships
    values: {group_name: '${group2.name}'}
    save: membership
  - insert: memberships
    values: {group_name: '${group.name}'}
    save: membership2
  - call: list_memberships
    args: {group_name: '${group.name}'}
    has: [{id: '${membership2.id}'}]
    lacks: [{id: '${membership.id}'}]
- name: filters by account_id
  origin: blueprint
  steps:
  - {insert: accounts, save: user}
  - {insert: accounts, save: user2}
  - {insert: memberships, values: {account_id: '${user2.id}'}, save: membership}
  - {insert: memberships, values: {account_id: '${user.id}'}, save: membership2}
  - call: list_memberships
    args: {account_id: '${user.id}'}
    has: [{id: '${membership2.id}'}]
    lacks: [{id: '${membership.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: memberships, save: membership}
  - {insert: memberships, save: membership2}
  - call: list_memberships
    args: {limit: 1}
    result: {memberships: [{id: '${membership2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: memberships, save: membership}
  - {insert: memberships, save: membership2}
  - call: list_memberships
    args: {limit: 1}
    save: start
    has: [{id: '${membership2.id}'}]
  - call: list_memberships
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${membership.id}'}]
    lacks: [{id: '${membership2.id}'}]
- name: refuses an unknown group_name
  origin: blueprint
  steps:
  - {insert: groups, save: group}
  - {insert: groups, save: group2}
  - {insert: memberships, values: {group_name: '${group.name}'}, save: membership}
  - {call: list_memberships, args: {group_name: group-7000003}, refused: true}
  - call: list_memberships
    args: {group_name: '${group.name}'}
    has: [{id: '${membership.id}'}]
