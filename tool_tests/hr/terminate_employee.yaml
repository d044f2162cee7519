version: 1
tool: terminate_employee
cases:
- name: ends employment today, once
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
  - call: terminate_employee
    args: {employee_id: '${ada.id}', reason: resigned}
    changes:
    - op: update
      table: employees
      values: {status: terminated, end_date: '2026-01-15'}
    - op: insert
      table: job_events
      values: {kind: terminated, detail: resigned}
  - call: terminate_employee
    args: {employee_id: '${ada.id}', reason: resigned}
    refused: already left
- name: waits until no one reports to them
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
  - call: terminate_employee
    args: {employee_id: '${boss.id}', reason: resigned}
    refused: transfer_employee
  - call: terminate_employee
    args: {employee_id: '${ada.id}', reason: resigned}
  - call: terminate_employee
    args: {employee_id: '${boss.id}', reason: resigned}
    result: {status: terminated}
- name: cancels what has not begun, and gives its days back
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
      days: 1
    save: request
  - insert: leave_requests
    values:
      employee_id: ${ada.id}
      kind: vacation
      status: approved
      start_date: '2026-01-05'
      end_date: '2026-01-05'
      days: 1
  - {insert: salary_changes, values: {employee_id: '${ada.id}'}}
  - call: terminate_employee
    args: {employee_id: '${ada.id}', reason: resigned}
    changes:
    - {op: update, table: employees, values: {vacation_days: 6}}
    - op: update
      table: leave_requests
      values: {id: '${request.id}', status: cancelled}
    - {op: update, table: salary_changes, values: {status: rejected}}
    - {op: insert, table: job_events}
