version: 1
tool: remove_group_member
cases:
- name: removes only that membership
  origin: independent
  steps:
  - {insert: accounts, values: {email: ada@example.com}, save: ada}
  - {insert: memberships, values: {account_id: '${ada.id}', group_name: wiki}}
  - insert: memberships
    values: {account_id: '${ada.id}', group_name: production}
  - call: remove_group_member
    args: {account_id: ada@example.com, group_name: wiki}
    changes:
    - {op: delete, table: memberships, values: {group_name: wiki}}
    - op: insert
      table: audit_events
      values: {action: left_group, detail: wiki}
- name: refuses an account that is not a member
  origin: independent
  steps:
  - {insert: accounts, values: {email: ada@example.com}, save: ada}
  - call: remove_group_member
    args: {account_id: ada@example.com, group_name: wiki}
    refused: is not in wiki
