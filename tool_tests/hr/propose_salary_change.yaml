version: 1
tool: propose_salary_change
cases:
- name: records one proposal, and leaves the salary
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
  - call: propose_salary_change
    args: {employee_id: '${ada.id}', new_cents: 10500000, reason: merit}
    changes:
    - op: insert
      table: salary_changes
      values: {old_cents: 10000000, new_cents: 10500000, status: pending}
  - call: propose_salary_change
    args: {employee_id: '${ada.id}', new_cents: 10600000, reason: merit}
    refused: still pending
- name: refuses the same salary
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
  - call: propose_salary_change
    args: {employee_id: '${ada.id}', new_cents: 10000000, reason: merit}
    refused: already the salary
