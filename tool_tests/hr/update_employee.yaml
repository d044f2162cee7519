version: 1
tool: update_employee
cases:
- name: changes the employee
  origin: blueprint
  steps:
  - {insert: employees, save: employee}
  - call: update_employee
    args:
      employee_id: ${employee.id}
      phone: '+12025550172'
      job_title: lunar-meadow-141
      location: Austin
    result: {id: '${employee.id}'}
    changes:
    - op: update
      table: employees
      values:
        id: ${employee.id}
        phone: '+12025550172'
        job_title: lunar-meadow-141
        location: Austin
      only: [phone, job_title, location]
- name: keeps the fields that it is not given
  origin: blueprint
  steps:
  - insert: employees
    values: {phone: '+12025550115', job_title: lunar-harbor-588}
    save: employee
  - call: update_employee
    args: {employee_id: '${employee.id}', location: Austin}
    result: {id: '${employee.id}'}
    changes:
    - op: update
      table: employees
      values: {id: '${employee.id}', location: Austin}
      only: [location]
- name: refuses keys that fit no employee
  origin: blueprint
  steps:
  - {insert: employees, save: employee}
  - {call: update_employee, args: {employee_id: EMP-7001001}, refused: true}
  - call: update_employee
    args: {employee_id: '${employee.id}'}
    result: {id: '${employee.id}'}
- name: is seen by get_employee
  origin: blueprint
  steps:
  - {insert: employees, save: employee}
  - call: update_employee
    args: {employee_id: '${employee.id}', phone: '+12025550115'}
  - call: get_employee
    args: {employee_id: '${employee.id}'}
    has: [{id: '${employee.id}', phone: '+12025550115'}]
