version: 1
tool: revoke_sessions
cases:
- name: revokes one device's sessions, or the rest
  origin: independent
  steps:
  - {insert: accounts, values: {email: ada@example.com}, save: ada}
  - {insert: sessions, values: {account_id: '${ada.id}', asset_tag: IT-1}}
  - {insert: sessions, values: {account_id: '${ada.id}', asset_tag: IT-2}}
  - {insert: sessions, values: {account_id: '${ada.id}', asset_tag: IT-3}}
  - call: revoke_sessions
    args: {account_id: '${ada.id}', asset_tag: IT-2}
    changes:
    - {op: update, table: sessions, values: {asset_tag: IT-2, status: revoked}}
    - {op: insert, table: audit_events, values: {action: sessions_revoked}}
  - call: revoke_sessions
    args: {account_id: '${ada.id}'}
    result: {revoked: 2}
- name: changes nothing when there are none
  origin: independent
  steps:
  - {insert: accounts, values: {email: ada@example.com}, save: ada}
  - call: revoke_sessions
    args: {account_id: '${ada.id}'}
    result: {revoked: 0}
    changes: []
