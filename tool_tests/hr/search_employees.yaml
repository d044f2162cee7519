version: 1
tool: search_employees
cases:
- name: lists the employees
  origin: blueprint
  steps:
  - {insert: employees, save: employee}
  - {call: search_employees, has: [{id: '${employee.id}'}], changes: []}
- name: searches by query
  origin: blueprint
  steps:
  - {insert: employees, values: {name: axolotl}, save: employee}
  - {insert: employees, values: {name: narwhal}, save: employee2}
  - call: search_employees
    args: {query: narwhal}
    has: [{id: '${employee2.id}'}]
    lacks: [{id: '${employee.id}'}]
- name: filters by department_code
  origin: blueprint
  steps:
  - {insert: departments, save: department}
  - {insert: departments, save: department2}
  - insert: employees
    values: {department_code: '${department2.code}'}
    save: employee
  - insert: employees
    values: {department_code: '${department.code}'}
    save: employee2
  - call: search_employees
    args: {department_code: '${department.code}'}
    has: [{id: '${employee2.id}'}]
    lacks: [{id: '${employee.id}'}]
- name: filters by manager_id
  origin: blueprint
  steps:
  - {insert: employees, save: employee}
  - {insert: employees, save: employee2}
  - {insert: employees, values: {manager_id: '${employee2.id}'}, save: employee3}
  - {insert: employees, values: {manager_id: '${employee.id}'}, save: employee4}
  - call: search_employees
    args: {manager_id: '${employee.id}'}
    has: [{id: '${employee4.id}'}]
    lacks: [{id: '${employee3.id}'}]
- name: filters by status
  origin: blueprint
  steps:
  - {insert: employees, values: {status: active}, save: employee}
  - {insert: employees, values: {status: preboarding}, save: employee2}
  - call: search_employees
    args: {status: preboarding}
    has: [{id: '${employee2.id}'}]
    lacks: [{id: '${employee.id}'}]
- name: filters by location
  origin: blueprint
  steps:
  - {insert: employees, values: {location: Denver}, save: employee}
  - {insert: employees, values: {location: Austin}, save: employee2}
  - call: search_employees
    args: {location: Austin}
    has: [{id: '${employee2.id}'}]
    lacks: [{id: '${employee.id}'}]
- name: filters by started_from
  origin: blueprint
  steps:
  - {insert: employees, values: {start_date: '2042-03-15'}, save: employee}
  - {insert: employees, values: {start_date: '2043-03-15'}, save: employee2}
  - {insert: employees, values: {start_date: '2044-03-15'}, save: employee3}
  - call: search_employees
    args: {started_from: '2043-03-15'}
    has: [{id: '${employee2.id}'}, {id: '${employee3.id}'}]
    lacks: [{id: '${employee.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: employees, save: employee}
  - {insert: employees, save: employee2}
  - call: search_employees
    args: {limit: 1}
    result: {employees: [{id: '${employee2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: employees, save: employee}
  - {insert: employees, save: employee2}
  - call: search_employees
    args: {limit: 1}
    save: start
    has: [{id: '${employee2.id}'}]
  - call: search_employees
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${employee.id}'}]
    lacks: [{id: '${employee2.id}'}]
- name: refuses an unknown department_code
  origin: blueprint
  steps:
  - {insert: departments, save: department}
  - {insert: departments, save: department2}
  - insert: employees
    values: {department_code: '${department.code}'}
    save: employee
  - {call: search_employees, args: {department_code: D7000003}, refused: true}
  - call: search_employees
    args: {department_code: '${department.code}'}
    has: [{id: '${employee.id}'}]
