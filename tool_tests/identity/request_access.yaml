version: 1
tool: request_access
cases:
- name: opens one request, and grants nothing
  origin: independent
  steps:
  - {insert: accounts, values: {email: ada@example.com}, save: ada}
  - call: request_access
    args: {account_id: '${ada.id}', group_name: production, justification: On call}
    changes: [{op: insert, table: access_requests, values: {status: pending}}]
  - call: request_access
    args: {account_id: '${ada.id}', group_name: production, justification: On call}
    refused: already asks
- name: refuses an ordinary group, or one already joined
  origin: independent
  steps:
  - {insert: accounts, values: {email: ada@example.com}, save: ada}
  - insert: memberships
    values: {account_id: '${ada.id}', group_name: production}
  - call: request_access
    args: {account_id: '${ada.id}', group_name: wiki, justification: On call}
    refused: add_group_member
  - call: request_access
    args: {account_id: '${ada.id}', group_name: production, justification: On call}
    refused: already in
