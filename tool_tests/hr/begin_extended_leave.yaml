version: 1
tool: begin_extended_leave
cases:
- name: puts an employee on leave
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
  - call: begin_extended_leave
    args: {employee_id: '${ada.id}', reason: parental}
    changes:
    - {op: update, table: employees, values: {status: on_leave}}
    - op: insert
      table: job_events
      values: {kind: went_on_leave, detail: parental}
- name: refuses someone who has not started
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
    save: ada
  - call: begin_extended_leave
    args: {employee_id: '${ada.id}', reason: parental}
    refused: only an active
