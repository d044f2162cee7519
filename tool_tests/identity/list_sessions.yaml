version: 1
tool: list_sessions
cases:
- name: lists the sessions
  origin: blueprint
  steps:
  - {insert: sessions, save: session}
  - {call: list_sessions, has: [{id: '${session.id}'}], changes: []}
- name: filters by account_id
  origin: blueprint
  steps:
  - {insert: accounts, save: user}
  - {insert: accounts, save: user2}
  - {insert: sessions, values: {account_id: '${user2.id}'}, save: session}
  - {insert: sessions, values: {account_id: '${user.id}'}, save: session2}
  - call: list_sessions
    args: {account_id: '${user.id}'}
    has: [{id: '${session2.id}'}]
    lacks: [{id: '${session.id}'}]
- name: filters by asset_tag
  origin: blueprint
  steps:
  - {insert: sessions, values: {asset_tag: early-summit-597}, save: session}
  - {insert: sessions, values: {asset_tag: lunar-meadow-141}, save: session2}
  - call: list_sessions
    args: {asset_tag: lunar-meadow-141}
    has: [{id: '${session2.id}'}]
    lacks: [{id: '${session.id}'}]
- name: filters by status
  origin: blueprint
  steps:
  - {insert: sessions, values: {status: revoked}, save: session}
  - {insert: sessions, values: {status: active}, save: session2}
  - call: list_sessions
    args: {status: active}
    has: [{id: '${session2.id}'}]
    lacks: [{id: '${session.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: sessions, save: session}
  - {insert: sessions, save: session2}
  - call: list_sessions
    args: {limit: 1}
    result: {sessions: [{id: '${session2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: sessions, save: session}
  - {insert: sessions, save: session2}
  - call: list_sessions
    args: {limit: 1}
    save: start
    has: [{id: '${session2.id}'}]
  - call: list_sessions
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${session.id}'}]
    lacks: [{id: '${session2.id}'}]
- name: refuses an unknown account_id
  origin: blueprint
  steps:
  - {insert: accounts, save: user}
  - {insert: accounts, save: user2}
  - {insert: sessions, values: {account_id: '${user.id}'}, save: session}
  - {call: list_sessions, args: {account_id: usr_t5VZ8AuxVb}, refused: true}
  - call: list_sessions
    args: {account_id: '${user.id}'}
    has: [{id: '${session.id}'}]
