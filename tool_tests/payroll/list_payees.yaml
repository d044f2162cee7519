version: 1
tool: list_payees
cases:
- name: lists the payees
  origin: blueprint
  steps:
  - {insert: payees, save: employee}
  - call: list_payees
    has: [{employee_id: '${employee.employee_id}'}]
    changes: []
- name: searches by query
  origin: blueprint
  steps:
  - {insert: payees, values: {name: axolotl}, save: employee}
  - {insert: payees, values: {name: narwhal}, save: employee2}
  - call: list_payees
    args: {query: narwhal}
    has: [{employee_id: '${employee2.employee_id}'}]
    lacks: [{employee_id: '${employee.employee_id}'}]
- name: filters by status
  origin: blueprint
  steps:
  - {insert: payees, values: {status: ended}, save: employee}
  - {insert: payees, values: {status: active}, save: employee2}
  - call: list_payees
    args: {status: active}
    has: [{employee_id: '${employee2.employee_id}'}]
    lacks: [{employee_id: '${employee.employee_id}'}]
- name: filters by cost_center
  origin: blueprint
  steps:
  - {insert: payees, values: {cost_center: CC-200}, save: employee}
  - {insert: payees, values: {cost_center: CC-100}, save: employee2}
  - call: list_payees
    args: {cost_center: CC-100}
    has: [{employee_id: '${employee2.employee_id}'}]
    lacks: [{employee_id: '${employee.employee_id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: payees, save: employee}
  - {insert: payees, save: employee2}
  - call: list_payees
    args: {limit: 1}
    result: {payees: [{employee_id: '${employee2.employee_id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: payees, save: employee}
  - {insert: payees, save: employee2}
  - call: list_payees
    args: {limit: 1}
    save: start
    has: [{employee_id: '${employee2.employee_id}'}]
  - call: list_payees
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{employee_id: '${employee.employee_id}'}]
    lacks: [{employee_id: '${employee2.employee_id}'}]
