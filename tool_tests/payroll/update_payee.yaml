version: 1
tool: update_payee
cases:
- name: changes the employee
  origin: blueprint
  steps:
  - {insert: payees, save: employee}
  - call: update_payee
    args:
      employee_id: ${employee.employee_id}
      salary_cents: 2000061
      cost_center: CC-100
      bank_last4: '8764'
      withholding_percent: 25
    result: {employee_id: '${employee.employee_id}'}
    changes:
    - op: update
      table: payees
      values:
        employee_id: ${employee.employee_id}
        salary_cents: 2000061
        cost_center: CC-100
        withholding_percent: 25
        bank_last4: '8764'
      only: [salary_cents, cost_center, withholding_percent, bank_last4]
- name: keeps the fields that it is not given
  origin: blueprint
  steps:
  - {insert: payees, values: {cost_center: CC-100}, save: employee}
  - call: update_payee
    args: {employee_id: '${employee.employee_id}', withholding_percent: 25}
    result: {employee_id: '${employee.employee_id}'}
    changes:
    - op: update
      table: payees
      values: {employee_id: '${employee.employee_id}', withholding_percent: 25}
      only: [withholding_percent]
- name: refuses keys that fit no employee
  origin: blueprint
  steps:
  - {insert: payees, save: employee}
  - {call: update_payee, args: {employee_id: EMP-7001001}, refused: true}
  - call: update_payee
    args: {employee_id: '${employee.employee_id}'}
    result: {employee_id: '${employee.employee_id}'}
- name: is seen by get_payee
  origin: blueprint
  steps:
  - {insert: payees, save: employee}
  - call: update_payee
    args: {employee_id: '${employee.employee_id}', salary_cents: 2000049}
  - call: get_payee
    args: {employee_id: '${employee.employee_id}'}
    has: [{employee_id: '${employee.employee_id}', salary_cents: 2000049}]
