version: 1
tool: review_leave_request
cases:
- name: spends the days when the manager approves, once
  origin: independent
  steps:
  - insert: employees
    values: {name: Bo Lind, department_code: ENG}
    save: boss
  - insert: employees
    values:
      name: Ada Park
      department_code: ENG
      manager_id: ${boss.id}
      vacation_days: 5
      salary_cents: 10000000
    save: ada
  - insert: leave_requests
    values:
      employee_id: ${ada.id}
      kind: vacation
      status: pending
      start_date: '2026-02-02'
      end_date: '2026-02-02'
      days: 2
    save: request
  - call: review_leave_request
    args: {request_id: '${request.id}', decision: approved, reviewer_id: '${boss.id}'}
    changes:
    - op: update
      table: leave_requests
      values: {status: approved, reviewer_id: '${boss.id}'}
    - {op: update, table: employees, values: {vacation_days: 3}}
  - call: review_leave_request
    args: {request_id: '${request.id}', decision: approved, reviewer_id: '${boss.id}'}
    refused: already approved
- name: lets People decide, but no other colleague
  origin: independent
  steps:
  - insert: employees
    values: {name: Bo Lind, department_code: ENG}
    save: boss
  - insert: employees
    values:
      name: Ada Park
      department_code: ENG
      manager_id: ${boss.id}
      vacation_days: 5
      salary_cents: 10000000
    save: ada
  - insert: leave_requests
    values:
      employee_id: ${ada.id}
      kind: vacation
      status: pending
      start_date: '2026-02-02'
      end_date: '2026-02-02'
      days: 1
    save: request
  - {insert: employees, values: {department_code: ENG}, save: peer}
  - {insert: employees, values: {department_code: PEO}, save: partner}
  - call: review_leave_request
    args: {request_id: '${request.id}', decision: approved, reviewer_id: '${peer.id}'}
    refused: must be the manager
  - call: review_leave_request
    args:
      request_id: ${request.id}
      decision: rejected
      reviewer_id: ${partner.id}
    changes: [{op: update, table: leave_requests, values: {status: rejected}}]
- name: refuses one's own request
  origin: independent
  steps:
  - insert: employees
    values: {name: Bo Lind, department_code: ENG}
    save: boss
  - insert: employees
    values:
      name: Ada Park
      department_code: PEO
      manager_id: ${boss.id}
      vacation_days: 5
      salary_cents: 10000000
    save: ada
  - insert: leave_requests
    values:
      employee_id: ${ada.id}
      kind: vacation
      status: pending
      start_date: '2026-02-02'
      end_date: '2026-02-02'
      days: 1
    save: request
  - call: review_leave_request
    args: {request_id: '${request.id}', decision: approved, reviewer_id: '${ada.id}'}
    refused: their own
- name: checks the balance again
  origin: independent
  steps:
  - insert: employees
    values: {name: Bo Lind, department_code: ENG}
    save: boss
  - insert: employees
    values:
      name: Ada Park
      department_code: ENG
      manager_id: ${boss.id}
      vacation_days: 5
      salary_cents: 10000000
    save: ada
  - insert: leave_requests
    values:
      employee_id: ${ada.id}
      kind: vacation
      status: pending
      start_date: '2026-02-02'
      end_date: '2026-02-02'
      days: 6
    save: request
  - call: review_leave_request
    args: {request_id: '${request.id}', decision: approved, reviewer_id: '${boss.id}'}
    refused: has 5 left
