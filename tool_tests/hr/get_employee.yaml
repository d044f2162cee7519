version: 1
tool: get_employee
cases:
- name: gives the employee
  origin: blueprint
  steps:
  - {insert: employees, save: employee}
  - call: get_employee
    args: {employee_id: '${employee.id}'}
    result: {id: '${employee.id}'}
    changes: []
- name: refuses keys that fit no employee
  origin: blueprint
  steps:
  - {insert: employees, save: employee}
  - {call: get_employee, args: {employee_id: EMP-7001001}, refused: true}
  - call: get_employee
    args: {employee_id: '${employee.id}'}
    result: {id: '${employee.id}'}
    changes: []
