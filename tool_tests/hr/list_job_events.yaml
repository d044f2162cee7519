version: 1
tool: list_job_events
cases:
- name: lists the job events
  origin: blueprint
  steps:
  - {insert: job_events, save: job_event}
  - {call: list_job_events, has: [{id: '${job_event.id}'}], changes: []}
- name: filters by employee_id
  origin: blueprint
  steps:
  - {insert: employees, save: employee}
  - {insert: employees, save: employee2}
  - insert: job_events
    values: {employee_id: '${employee2.id}'}
    save: job_event
  - insert: job_events
    values: {employee_id: '${employee.id}'}
    save: job_event2
  - call: list_job_events
    args: {employee_id: '${employee.id}'}
    has: [{id: '${job_event2.id}'}]
    lacks: [{id: '${job_event.id}'}]
- name: filters by kind
  origin: blueprint
  steps:
  - {insert: job_events, values: {kind: started}, save: job_event}
  - {insert: job_events, values: {kind: hired}, save: job_event2}
  - call: list_job_events
    args: {kind: hired}
    has: [{id: '${job_event2.id}'}]
    lacks: [{id: '${job_event.id}'}]
- name: filters by since
  origin: blueprint
  steps:
  - {insert: job_events, values: {created_at: '2042-03-15'}, save: job_event}
  - {insert: job_events, values: {created_at: '2043-03-15'}, save: job_event2}
  - {insert: job_events, values: {created_at: '2044-03-15'}, save: job_event3}
  - call: list_job_events
    args: {since: '2043-03-15'}
    has: [{id: '${job_event2.id}'}, {id: '${job_event3.id}'}]
    lacks: [{id: '${job_event.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: job_events, save: job_event}
  - {insert: job_events, save: job_event2}
  - call: list_job_events
    args: {limit: 1}
    result: {job_events: [{id: '${job_event2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: job_events, save: job_event}
  - {insert: job_events, save: job_event2}
  - call: list_job_events
    args: {limit: 1}
    save: start
    has: [{id: '${job_event2.id}'}]
  - call: list_job_events
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${job_event.id}'}]
    lacks: [{id: '${job_event2.id}'}]
- name: refuses an unknown employee_id
  origin: blueprint
  steps:
  - {insert: employees, save: employee}
  - {insert: employees, save: employee2}
  - {insert: job_events, values: {employee_id: '${employee.id}'}, save: job_event}
  - {call: list_job_events, args: {employee_id: EMP-7001003}, refused: true}
  - call: list_job_events
    args: {employee_id: '${employee.id}'}
    has: [{id: '${job_event.id}'}]
