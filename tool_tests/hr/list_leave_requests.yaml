version: 1
tool: list_leave_requests
cases:
- name: lists the leave requests
  origin: blueprint
  steps:
  - {insert: leave_requests, save: leave_request}
  - {call: list_leave_requests, has: [{id: '${leave_request.id}'}], changes: []}
- name: filters by employee_id
  origin: blueprint
  steps:
  - {insert: employees, save: employee}
  - {insert: employees, save: employee2}
  - insert: leave_requests
    values: {employee_id: '${employee2.id}'}
    save: leave_request
  - insert: leave_requests
    values: {employee_id: '${employee.id}'}
    save: leave_request2
  - call: list_leave_requests
    args: {employee_id: '${employee.id}'}
    has: [{id: '${leave_request2.id}'}]
    lacks: [{id: '${leave_request.id}'}]
- name: filters by kind
  origin: blueprint
  steps:
  - {insert: leave_requests, values: {kind: sick}, save: leave_request}
  - {insert: leave_requests, values: {kind: vacation}, save: leave_request2}
  - call: list_leave_requests
    args: {kind: vacation}
    has: [{id: '${leave_request2.id}'}]
    lacks: [{id: '${leave_request.id}'}]
- name: filters by status
  origin: blueprint
  steps:
  - {insert: leave_requests, values: {status: approved}, save: leave_request}
  - {insert: leave_requests, values: {status: pending}, save: leave_request2}
  - call: list_leave_requests
    args: {status: pending}
    has: [{id: '${leave_request2.id}'}]
    lacks: [{id: '${leave_request.id}'}]
- name: filters by starts_by
  origin: blueprint
  steps:
  - insert: leave_requests
    values: {start_date: '2044-03-15'}
    save: leave_request
  - insert: leave_requests
    values: {start_date: '2043-03-15'}
    save: leave_request2
  - insert: leave_requests
    values: {start_date: '2042-03-15'}
    save: leave_request3
  - call: list_leave_requests
    args: {starts_by: '2043-03-15'}
    has: [{id: '${leave_request2.id}'}, {id: '${leave_request3.id}'}]
    lacks: [{id: '${leave_request.id}'}]
- name: filters by ends_from
  origin: blueprint
  steps:
  - insert: leave_requests
    values: {end_date: '2042-03-15'}
    save: leave_request
  - insert: leave_requests
    values: {end_date: '2043-03-15'}
    save: leave_request2
  - insert: leave_requests
    values: {end_date: '2044-03-15'}
    save: leave_request3
  - call: list_leave_requests
    args: {ends_from: '2043-03-15'}
    has: [{id: '${leave_request2.id}'}, {id: '${leave_request3.id}'}]
    lacks: [{id: '${leave_request.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: leave_requests, save: leave_request}
  - {insert: leave_requests, save: leave_request2}
  - call: list_leave_requests
    args: {limit: 1}
    result: {leave_requests: [{id: '${leave_request2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: leave_requests, save: leave_request}
  - {insert: leave_requests, save: leave_request2}
  - call: list_leave_requests
    args: {limit: 1}
    save: start
    has: [{id: '${leave_request2.id}'}]
  - call: list_leave_requests
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${leave_request.id}'}]
    lacks: [{id: '${leave_request2.id}'}]
- name: refuses an unknown employee_id
  origin: blueprint
  steps:
  - {insert: employees, save: employee}
  - {insert: employees, save: employee2}
  - insert: leave_requests
    values: {employee_id: '${employee.id}'}
    save: leave_request
  - {call: list_leave_requests, args: {employee_id: EMP-7001003}, refused: true}
  - call: list_leave_requests
    args: {employee_id: '${employee.id}'}
    has: [{id: '${leave_request.id}'}]
