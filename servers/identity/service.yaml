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
  search_accounts: {function: search_accounts}
  get_account: {function: get_account}
  create_account:
    function: create_account
    not_modelled: tools.py stages the account, and audits it
  activate_account: {function: activate_account, not_modelled: tools.py checks the account's state}
  suspend_account:
    function: suspend_account
    not_modelled: tools.py signs the account out, and keeps its groups
  deactivate_account:
    function: deactivate_account
    not_modelled: tools.py removes the account's groups, sessions and requests
  enroll_mfa: {function: enroll_mfa, not_modelled: tools.py checks the account's state}
  reset_mfa:
    function: reset_mfa
    not_modelled: tools.py signs the account out, and removes privileged access
  list_groups: {function: list_groups}
  list_memberships: {function: list_memberships}
  add_group_member:
    function: add_group_member
    not_modelled: tools.py checks seats, and keeps privileged groups for approved requests
  remove_group_member:
    function: remove_group_member
    not_modelled: tools.py frees the seat, and audits it
  request_access:
    function: request_access
    not_modelled: tools.py allows one open request for a privileged group
  review_access_request:
    function: review_access_request
    not_modelled: tools.py checks the reviewer and the second factor
  list_access_requests: {function: list_access_requests}
  list_sessions: {function: list_sessions}
  revoke_sessions:
    function: revoke_sessions
    not_modelled: tools.py signs an account out of one device or all
  list_audit_events: {function: list_audit_events}
