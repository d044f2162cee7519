version: 1
tool: list_departments
cases:
- name: lists the departments
  origin: blueprint
  steps:
  - {insert: departments, save: department}
  - {call: list_departments, has: [{code: '${department.code}'}], changes: []}
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: departments, save: department}
  - {insert: departments, save: department2}
  - call: list_departments
    args: {limit: 1}
    result: {departments: [{code: '${department2.code}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: departments, save: department}
  - {insert: departments, save: department2}
  - call: list_departments
    args: {limit: 1}
    save: start
    has: [{code: '${department2.code}'}]
  - call: list_departments
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{code: '${department.code}'}]
    lacks: [{code: '${department2.code}'}]
