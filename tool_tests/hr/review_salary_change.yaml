version: 1
tool: review_salary_change
cases:
- name: lets Finance approve up to 10%, once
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
  - {insert: employees, values: {department_code: FIN}, save: controller}
  - {insert: employees, values: {department_code: EXE}, save: chief}
  - call: propose_salary_change
    args: {employee_id: '${ada.id}', new_cents: 11000000, reason: merit}
    save: change
  - call: review_salary_change
    args: {change_id: '${change.id}', decision: approved, reviewer_id: '${boss.id}'}
    refused: must be in Finance
  - call: review_salary_change
    args:
      change_id: ${change.id}
      decision: approved
      reviewer_id: ${controller.id}
    changes:
    - {op: update, table: salary_changes, values: {status: approved}}
    - {op: update, table: employees, values: {salary_cents: 11000000}}
  - call: review_salary_change
    args:
      change_id: ${change.id}
      decision: approved
      reviewer_id: ${controller.id}
    refused: already approved
- name: sends a larger raise to the Executive Office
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
  - {insert: employees, values: {department_code: FIN}, save: controller}
  - {insert: employees, values: {department_code: EXE}, save: chief}
  - call: propose_salary_change
    args: {employee_id: '${ada.id}', new_cents: 11000001, reason: merit}
    save: change
  - call: review_salary_change
    args:
      change_id: ${change.id}
      decision: approved
      reviewer_id: ${controller.id}
    refused: more than 10%
  - call: review_salary_change
    args: {change_id: '${change.id}', decision: approved, reviewer_id: '${chief.id}'}
    result: {status: approved}
- name: leaves the salary when rejected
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
  - {insert: employees, values: {department_code: FIN}, save: controller}
  - {insert: employees, values: {department_code: EXE}, save: chief}
  - call: propose_salary_change
    args: {employee_id: '${ada.id}', new_cents: 12000000, reason: merit}
    save: change
  - call: review_salary_change
    args:
      change_id: ${change.id}
      decision: rejected
      reviewer_id: ${controller.id}
    changes: [{op: update, table: salary_changes, values: {status: rejected}}]
