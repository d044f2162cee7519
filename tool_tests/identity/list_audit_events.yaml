version: 1
tool: list_audit_events
cases:
- name: lists the audit events
  origin: blueprint
  steps:
  - {insert: audit_events, save: audit_event}
  - {call: list_audit_events, has: [{id: '${audit_event.id}'}], changes: []}
- name: filters by account_id
  origin: blueprint
  steps:
  - {insert: accounts, save: user}
  - {insert: accounts, save: user2}
  - {insert: audit_events, values: {account_id: '${user2.id}'}, save: audit_event}
  - {insert: audit_events, values: {account_id: '${user.id}'}, save: audit_event2}
  - call: list_audit_events
    args: {account_id: '${user.id}'}
    has: [{id: '${audit_event2.id}'}]
    lacks: [{id: '${audit_event.id}'}]
- name: filters by action
  origin: blueprint
  steps:
  - {insert: audit_events, values: {action: activated}, save: audit_event}
  - {insert: audit_events, values: {action: created}, save: audit_event2}
  - call: list_audit_events
    args: {action: created}
    has: [{id: '${audit_event2.id}'}]
    lacks: [{id: '${audit_event.id}'}]
- name: filters by since
  origin: blueprint
  steps:
  - {insert: audit_events, values: {created_at: '2042-03-15'}, save: audit_event}
  - {insert: audit_events, values: {created_at: '2043-03-15'}, save: audit_event2}
  - {insert: audit_events, values: {created_at: '2044-03-15'}, save: audit_event3}
  - call: list_audit_events
    args: {since: '2043-03-15'}
    has: [{id: '${audit_event2.id}'}, {id: '${audit_event3.id}'}]
    lacks: [{id: '${audit_event.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: audit_events, save: audit_event}
  - {insert: audit_events, save: audit_event2}
  - call: list_audit_events
    args: {limit: 1}
    result: {audit_events: [{id: '${audit_event2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: audit_events, save: audit_event}
  - {insert: audit_events, save: audit_event2}
  - call: list_audit_events
    args: {limit: 1}
    save: start
    has: [{id: '${audit_event2.id}'}]
  - call: list_audit_events
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${audit_event.id}'}]
    lacks: [{id: '${audit_event2.id}'}]
- name: refuses an unknown account_id
  origin: blueprint
  steps:
  - {insert: accounts, save: user}
  - {insert: accounts, save: user2}
  - {insert: audit_events, values: {account_id: '${user.id}'}, save: audit_event}
  - {call: list_audit_events, args: {account_id: usr_t5VZ8AuxVb}, refused: true}
  - call: list_audit_events
    args: {account_id: '${user.id}'}
    has: [{id: '${audit_event.id}'}]
