version: 1
tool: end_extended_leave
cases:
- name: brings an employee back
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
      status: on_leave
    save: ada
  - call: end_extended_leave
    args: {employee_id: '${ada.id}'}
    changes:
    - {op: update, table: employees, values: {status: active}}
    - {op: insert, table: job_events, values: {kind: returned}}
- name: does not bring back someone who has left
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
      status: terminated
    save: ada
  - call: end_extended_leave
    args: {employee_id: '${ada.id}'}
    refused: not on long-term leave
