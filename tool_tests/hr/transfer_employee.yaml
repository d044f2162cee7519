version: 1
tool: transfer_employee
cases:
- name: moves an employee and records it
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
  - call: transfer_employee
    args: {employee_id: '${ada.id}', manager_id: '${boss.id}', department_code: FIN}
    changes:
    - {op: update, table: employees, values: {department_code: FIN}}
    - op: insert
      table: job_events
      values: {kind: transferred, detail: 'Finance, reporting to Bo Lind'}
- name: refuses a loop, however long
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
  - {insert: employees, values: {manager_id: '${ada.id}'}, save: junior}
  - call: transfer_employee
    args: {employee_id: '${boss.id}', manager_id: '${junior.id}'}
    refused: their own manager
- name: refuses a move to the same place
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
  - call: transfer_employee
    args: {employee_id: '${ada.id}', manager_id: '${boss.id}'}
    refused: already has
- name: refuses someone who has left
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
  - call: transfer_employee
    args: {employee_id: '${ada.id}', manager_id: '${boss.id}', department_code: FIN}
    refused: has left
