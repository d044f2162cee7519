version: 1
tool: activate_account
cases:
- name: activates a staged account, once
  origin: independent
  steps:
  - insert: accounts
    values: {email: ada@example.com, status: staged}
    save: ada
  - call: activate_account
    args: {account_id: ada@example.com}
    changes:
    - {op: update, table: accounts, values: {status: active}}
    - {op: insert, table: audit_events, values: {action: activated}}
  - call: activate_account
    args: {account_id: ada@example.com}
    refused: already active
- name: never reopens a deactivated one
  origin: independent
  steps:
  - insert: accounts
    values: {email: ada@example.com, status: deactivated}
    save: ada
  - call: activate_account
    args: {account_id: ada@example.com}
    refused: final
