version: 1
tool: review_access_request
cases:
- name: grants the group, once
  origin: independent
  steps:
  - insert: accounts
    values: {email: ada@example.com, mfa_enrolled: true}
    save: ada
  - {insert: accounts, save: admin}
  - insert: memberships
    values: {account_id: '${admin.id}', group_name: security-admins}
  - call: request_access
    args: {account_id: '${ada.id}', group_name: production, justification: On call}
    save: request
  - call: review_access_request
    args: {request_id: '${request.id}', decision: approved, reviewer_id: '${admin.id}'}
    changes:
    - op: update
      table: access_requests
      values: {status: approved, reviewer_id: '${admin.id}'}
    - {op: insert, table: memberships, values: {group_name: production}}
    - {op: insert, table: audit_events, values: {action: joined_group}}
  - call: review_access_request
    args: {request_id: '${request.id}', decision: approved, reviewer_id: '${admin.id}'}
    refused: already approved
- name: needs a second factor to approve, but not to deny
  origin: independent
  steps:
  - {insert: accounts, values: {email: ada@example.com}, save: ada}
  - {insert: accounts, save: admin}
  - insert: memberships
    values: {account_id: '${admin.id}', group_name: security-admins}
  - call: request_access
    args: {account_id: '${ada.id}', group_name: production, justification: On call}
    save: request
  - call: review_access_request
    args: {request_id: '${request.id}', decision: approved, reviewer_id: '${admin.id}'}
    refused: enroll_mfa
  - call: review_access_request
    args: {request_id: '${request.id}', decision: denied, reviewer_id: '${admin.id}'}
    changes: [{op: update, table: access_requests, values: {status: denied}}]
- name: refuses the requester, a suspended admin and anyone else
  origin: independent
  steps:
  - insert: accounts
    values: {email: ada@example.com, mfa_enrolled: true}
    save: ada
  - insert: memberships
    values: {account_id: '${ada.id}', group_name: security-admins}
  - {insert: accounts, values: {status: suspended}, save: admin}
  - insert: memberships
    values: {account_id: '${admin.id}', group_name: security-admins}
  - {insert: accounts, save: peer}
  - call: request_access
    args: {account_id: '${ada.id}', group_name: production, justification: On call}
    save: request
  - call: review_access_request
    args: {request_id: '${request.id}', decision: approved, reviewer_id: '${ada.id}'}
    refused: another active
  - call: review_access_request
    args: {request_id: '${request.id}', decision: approved, reviewer_id: '${admin.id}'}
    refused: another active
  - call: review_access_request
    args: {request_id: '${request.id}', decision: approved, reviewer_id: '${peer.id}'}
    refused: another active
