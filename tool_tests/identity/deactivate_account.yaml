version: 1
tool: deactivate_account
cases:
- name: takes away sessions, groups and requests
  origin: independent
  steps:
  - {insert: accounts, values: {email: ada@example.com}, save: ada}
  - {insert: sessions, values: {account_id: '${ada.id}', asset_tag: IT-1}}
  - {insert: memberships, values: {account_id: '${ada.id}', group_name: wiki}}
  - {insert: access_requests, values: {account_id: '${ada.id}'}}
  - call: deactivate_account
    args: {account_id: '${ada.id}', reason: Left}
    changes:
    - {op: update, table: accounts, values: {status: deactivated}}
    - {op: update, table: sessions, values: {status: revoked}}
    - {op: delete, table: memberships}
    - {op: update, table: access_requests, values: {status: denied}}
    - op: insert
      table: audit_events
      values: {action: left_group, detail: wiki}
    - {op: insert, table: audit_events, values: {action: deactivated}}
- name: refuses a second time
  origin: independent
  steps:
  - insert: accounts
    values: {email: ada@example.com, status: deactivated}
    save: ada
  - call: deactivate_account
    args: {account_id: '${ada.id}', reason: Left}
    refused: final
