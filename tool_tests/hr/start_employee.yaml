version: 1
tool: start_employee
cases:
- name: starts a hire on their first day, once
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
      status: preboarding
      start_date: '2026-01-15'
    save: ada
  - call: start_employee
    args: {employee_id: '${ada.id}'}
    changes:
    - op: update
      table: employees
      values: {status: active, vacation_days: 20}
    - {op: insert, table: job_events, values: {kind: started}}
  - call: start_employee
    args: {employee_id: '${ada.id}'}
    refused: only a preboarding
- name: refuses before the first day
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
      status: preboarding
      start_date: '2026-01-16'
    save: ada
  - call: start_employee
    args: {employee_id: '${ada.id}'}
    refused: starts on 2026-01-16
