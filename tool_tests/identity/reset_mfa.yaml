version: 1
tool: reset_mfa
cases:
- name: signs out and leaves only the privileged groups
  origin: independent
  steps:
  - insert: accounts
    values: {email: ada@example.com, mfa_enrolled: true}
    save: ada
  - {insert: sessions, values: {account_id: '${ada.id}', asset_tag: IT-1}}
  - {insert: memberships, values: {account_id: '${ada.id}', group_name: wiki}}
  - insert: memberships
    values: {account_id: '${ada.id}', group_name: production}
  - call: reset_mfa
    args: {account_id: '${ada.id}'}
    changes:
    - {op: update, table: accounts, values: {mfa_enrolled: false}}
    - {op: update, table: sessions, values: {status: revoked}}
    - {op: delete, table: memberships, values: {group_name: production}}
    - {op: insert, table: audit_events, values: {action: left_group}}
    - {op: insert, table: audit_events, values: {action: mfa_reset}}
- name: refuses an account with no factor
  origin: independent
  steps:
  - {insert: accounts, values: {email: ada@example.com}, save: ada}
  - {call: reset_mfa, args: {account_id: '${ada.id}'}, refused: enroll_mfa}
