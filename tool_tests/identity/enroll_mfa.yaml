version: 1
tool: enroll_mfa
cases:
- name: registers one factor
  origin: independent
  steps:
  - {insert: accounts, values: {email: ada@example.com}, save: ada}
  - call: enroll_mfa
    args: {account_id: '${ada.id}', factor: security_key}
    changes:
    - {op: update, table: accounts, values: {mfa_enrolled: true}}
    - {op: insert, table: audit_events, values: {action: mfa_enrolled}}
  - call: enroll_mfa
    args: {account_id: '${ada.id}', factor: security_key}
    refused: reset_mfa
- name: refuses an account that is not active
  origin: independent
  steps:
  - insert: accounts
    values: {email: ada@example.com, status: staged}
    save: ada
  - call: enroll_mfa
    args: {account_id: '${ada.id}', factor: security_key}
    refused: activate_account
