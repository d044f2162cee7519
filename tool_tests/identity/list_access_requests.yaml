version: 1
tool: list_access_requests
cases:
- name: lists the access requests
  origin: blueprint
  steps:
  - {insert: access_requests, save: access_request}
  - {call: list_access_requests, has: [{id: '${access_request.id}'}], changes: []}
- name: filters by account_id
  origin: blueprint
  steps:
  - {insert: accounts, save: user}
  - {insert: accounts, save: user2}
  - insert: access_requests
    values: {account_id: '${user2.id}'}
    save: access_request
  - insert: access_requests
    values: {account_id: '${user.id}'}
    save: access_request2
  - call: list_access_requests
    args: {account_id: '${user.id}'}
    has: [{id: '${access_request2.id}'}]
    lacks: [{id: '${access_request.id}'}]
- name: filters by group_name
  origin: blueprint
  steps:
  - {insert: groups, save: group}
  - {insert: groups, save: group2}
  - insert: access_requests
    values: {group_name: '${group2.name}'}
    save: access_request
  - insert: access_requests
    values: {group_name: '${group.name}'}
    save: access_request2
  - call: list_access_requests
    args: {group_name: '${group.name}'}
    has: [{id: '${access_request2.id}'}]
    lacks: [{id: '${access_request.id}'}]
- name: filters by status
  origin: blueprint
  steps:
  - {insert: access_requests, values: {status: approved}, save: access_request}
  - {insert: access_requests, values: {status: pending}, save: access_request2}
  - call: list_access_requests
    args: {status: pending}
    has: [{id: '${access_request2.id}'}]
    lacks: [{id: '${access_request.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: access_requests, save: access_request}
  - {insert: access_requests, save: access_request2}
  - call: list_access_requests
    args: {limit: 1}
    result: {access_requests: [{id: '${access_request2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: access_requests, save: access_request}
  - {insert: access_requests, save: access_request2}
  - call: list_access_requests
    args: {limit: 1}
    save: start
    has: [{id: '${access_request2.id}'}]
  - call: list_access_requests
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${access_request.id}'}]
    lacks: [{id: '${access_request2.id}'}]
- name: refuses an unknown account_id
  origin: blueprint
  steps:
  - {insert: accounts, save: user}
  - {insert: accounts, save: user2}
  - insert: access_requests
    values: {account_id: '${user.id}'}
    save: access_request
  - call: list_access_requests
    args: {account_id: usr_t5VZ8AuxVb}
    refused: true
  - call: list_access_requests
    args: {account_id: '${user.id}'}
    has: [{id: '${access_request.id}'}]
