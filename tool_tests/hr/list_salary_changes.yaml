version: 1
tool: list_salary_changes
cases:
- name: lists the salary changes
  origin: blueprint
  steps:
  - {insert: salary_changes, save: salary_change}
  - {call: list_salary_changes, has: [{id: '${salary_change.id}'}], changes: []}
- name: filters by employee_id
  origin: blueprint
  steps:
  - {insert: employees, save: employee}
  - {insert: employees, save: employee2}
  - insert: salary_changes
    values: {employee_id: '${employee2.id}'}
    save: salary_change
  - insert: salary_changes
    values: {employee_id: '${employee.id}'}
    save: salary_change2
  - call: list_salary_changes
    args: {employee_id: '${employee.id}'}
    has: [{id: '${salary_change2.id}'}]
    lacks: [{id: '${salary_change.id}'}]
- name: filters by status
  origin: blueprint
  steps:
  - {insert: salary_changes, values: {status: approved}, save: salary_change}
  - {insert: salary_changes, values: {status: pending}, save: salary_change2}
  - call: list_salary_changes
    args: {status: pending}
    has: [{id: '${salary_change2.id}'}]
    lacks: [{id: '${salary_change.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: salary_changes, save: salary_change}
  - {insert: salary_changes, save: salary_change2}
  - call: list_salary_changes
    args: {limit: 1}
    result: {salary_changes: [{id: '${salary_change2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: salary_changes, save: salary_change}
  - {insert: salary_changes, save: salary_change2}
  - call: list_salary_changes
    args: {limit: 1}
    save: start
    has: [{id: '${salary_change2.id}'}]
  - call: list_salary_changes
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${salary_change.id}'}]
    lacks: [{id: '${salary_change2.id}'}]
- name: refuses an unknown employee_id
  origin: blueprint
  steps:
  - {insert: employees, save: employee}
  - {insert: employees, save: employee2}
  - insert: salary_changes
    values: {employee_id: '${employee.id}'}
    save: salary_change
  - {call: list_salary_changes, args: {employee_id: EMP-7001003}, refused: true}
  - call: list_salary_changes
    args: {employee_id: '${employee.id}'}
    has: [{id: '${salary_change.id}'}]
