version: 1
tables:
  accounts:
    noun: user
    title: name
    lookup: [email, employee_id]
    unique: [[email], [employee_id]]
    rows: 120
    columns:
      id: {generate: 'usr_{alnum:10}'}
      employee_id: {required: true}
      name: {required: true}
      email: {format: email, required: true}
      status: {default: active, values: [staged, active, suspended, deactivated]}
      mfa_enrolled: {type: boolean, default: false}
      created_at: {stamp: created}
  groups:
    noun: group
    key: name
    rows: 0
    columns:
      name: {generate: 'group-{n}'}
      description: {}
      kind: {default: application, values: [department, application, privileged]}
      department_code: {}
      seats: {type: integer}
  memberships:
    noun: membership
    parent: account_id
    unique: [[account_id, group_name]]
    columns:
      id: {generate: 'mem_{n}'}
      account_id: {refers: accounts, shows: account, required: true}
      group_name: {refers: groups, required: true}
      created_at: {stamp: created}
  access_requests:
    noun: access request
    parent: account_id
    columns:
      id: {generate: 'REQ-{n+400}'}
      account_id: {refers: accounts, shows: account, required: true}
      group_name: {refers: groups, required: true}
      justification: {required: true}
      status: {default: pending, values: [pending, approved, denied]}
      reviewer_id: {refers: accounts, shows: reviewer}
      created_at: {stamp: created}
  sessions:
    noun: session
    parent: account_id
    columns:
      id: {generate: 'ses_{hex:10}'}
      account_id: {refers: accounts, shows: account, required: true}
      asset_tag: {}
      ip_address: {required: true}
      status: {default: active, values: [active, revoked]}
      created_at: {stamp: created}
  audit_events:
    noun: audit event
    parent: account_id
    columns:
      id: {generate: 'aud_{n}'}
      account_id: {refers: accounts, shows: account, required: true}
      action:
        values:
        - created
        - activated
        - suspended
        - deactivated
        - mfa_enrolled
        - mfa_reset
        - joined_group
        - left_group
        - sessions_revoked
        required: true
      detail: {}
      created_at: {stamp: created}
tools:
  search_accounts:
    op: list
    table: accounts
    params:
      query: search
      status: filter status
      mfa_enrolled: filter mfa_enrolled
      limit: limit
      cursor: cursor
  get_account:
    op: get
    table: accounts
    embed: [memberships]
    params: {account_id: key id}
  create_account: {op: none, reason: 'tools.py stages the account, and audits it'}
  activate_account: {op: none, reason: tools.py checks the account's state}
  suspend_account: {op: none, reason: 'tools.py signs the account out, and keeps its groups'}
  deactivate_account:
    op: none
    reason: tools.py removes the account's groups, sessions and requests
  enroll_mfa: {op: none, reason: tools.py checks the account's state}
  reset_mfa:
    op: none
    reason: tools.py signs the account out, and removes privileged access
  list_groups:
    op: list
    table: groups
    params: {query: search, kind: filter kind, limit: limit, cursor: cursor}
  list_memberships:
    op: list
    table: memberships
    params:
      group_name: filter group_name
      account_id: filter account_id
      limit: limit
      cursor: cursor
  add_group_member:
    op: none
    reason: tools.py checks seats, and keeps privileged groups for approved requests
  remove_group_member: {op: none, reason: 'tools.py frees the seat, and audits it'}
  request_access:
    op: none
    reason: tools.py allows one open request for a privileged group
  review_access_request: {op: none, reason: tools.py checks the reviewer and the second factor}
  list_access_requests:
    op: list
    table: access_requests
    params:
      account_id: filter account_id
      group_name: filter group_name
      status: filter status
      limit: limit
      cursor: cursor
  list_sessions:
    op: list
    table: sessions
    params:
      account_id: filter account_id
      asset_tag: filter asset_tag
      status: filter status
      limit: limit
      cursor: cursor
  revoke_sessions: {op: none, reason: tools.py signs an account out of one device or all}
  list_audit_events:
    op: list
    table: audit_events
    params:
      account_id: filter account_id
      action: filter action
      since: filter created_at gte
      limit: limit
      cursor: cursor
