version: 1
tool: cancel_leave_request
cases:
- name: gives approved vacation days back, once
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
      status: approved
      start_date: '2026-02-02'
      end_date: '2026-02-02'
      days: 2
    save: request
  - call: cancel_leave_request
    args: {request_id: '${request.id}'}
    changes:
    - {op: update, table: leave_requests, values: {status: cancelled}}
    - {op: update, table: employees, values: {vacation_days: 7}}
  - call: cancel_leave_request
    args: {request_id: '${request.id}'}
    refused: is cancelled
- name: gives nothing back for a pending request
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
  - call: cancel_leave_request
    args: {request_id: '${request.id}'}
    changes: [{op: update, table: leave_requests, values: {status: cancelled}}]
- name: refuses leave that has begun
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
      status: approved
      start_date: '2026-01-15'
      end_date: '2026-01-15'
      days: 1
    save: request
  - call: cancel_leave_request
    args: {request_id: '${request.id}'}
    refused: has not begun
