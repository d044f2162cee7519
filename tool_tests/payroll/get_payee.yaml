version: 1
tool: get_payee
cases:
- name: gives the employee
  origin: blueprint
  steps:
  - {insert: payees, save: employee}
  - call: get_payee
    args: {employee_id: '${employee.employee_id}'}
    result: {employee_id: '${employee.employee_id}'}
    changes: []
- name: refuses keys that fit no employee
  origin: blueprint
  steps:
  - {insert: payees, save: employee}
  - {call: get_payee, args: {employee_id: EMP-7001001}, refused: true}
  - call: get_payee
    args: {employee_id: '${employee.employee_id}'}
    result: {employee_id: '${employee.employee_id}'}
    changes: []
