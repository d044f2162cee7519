version: 1
tool: add_group_member
cases:
- name: adds a member, once
  origin: independent
  steps:
  - {insert: accounts, values: {email: ada@example.com}, save: ada}
  - call: add_group_member
    args: {account_id: '${ada.id}', group_name: wiki}
    changes:
    - op: insert
      table: memberships
      values: {group_name: wiki, account_id: '${ada.id}'}
    - {op: insert, table: audit_events, values: {action: joined_group}}
  - call: add_group_member
    args: {account_id: '${ada.id}', group_name: wiki}
    refused: already in
- name: stops when the seats run out
  origin: independent
  steps:
  - {insert: accounts, values: {email: ada@example.com}, save: ada}
  - {insert: accounts, save: bo}
  - {insert: groups, values: {name: solo, seats: 1}}
  - {call: add_group_member, args: {account_id: '${ada.id}', group_name: solo}}
  - call: add_group_member
    args: {account_id: '${bo.id}', group_name: solo}
    refused: All 1 seats
- name: refuses a privileged group
  origin: independent
  steps:
  - {insert: accounts, values: {email: ada@example.com}, save: ada}
  - call: add_group_member
    args: {account_id: '${ada.id}', group_name: production}
    refused: request_access
- name: refuses a deactivated account
  origin: independent
  steps:
  - insert: accounts
    values: {email: ada@example.com, status: deactivated}
    save: ada
  - call: add_group_member
    args: {account_id: '${ada.id}', group_name: wiki}
    refused: final
