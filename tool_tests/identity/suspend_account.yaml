version: 1
tool: suspend_account
cases:
- name: revokes sessions and keeps groups
  origin: independent
  steps:
  - {insert: accounts, values: {email: ada@example.com}, save: ada}
  - {insert: sessions, values: {account_id: '${ada.id}', asset_tag: IT-1}}
  - {insert: memberships, values: {account_id: '${ada.id}', group_name: wiki}}
  - call: suspend_account
    args: {account_id: '${ada.id}', reason: On leave}
    changes:
    - {op: update, table: accounts, values: {status: suspended}}
    - {op: update, table: sessions, values: {status: revoked}}
    - op: insert
      table: audit_events
      values: {action: suspended, detail: On leave}
- name: refuses an account that is not active
  origin: independent
  steps:
  - insert: accounts
    values: {email: ada@example.com, status: staged}
    save: ada
  - call: suspend_account
    args: {account_id: '${ada.id}', reason: On leave}
    refused: cannot sign in
