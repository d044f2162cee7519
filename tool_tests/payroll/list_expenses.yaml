version: 1
tool: list_expenses
cases:
- name: lists the expenses
  origin: blueprint
  steps:
  - {insert: expenses, save: expense}
  - {call: list_expenses, has: [{id: '${expense.id}'}], changes: []}
- name: filters by employee_id
  origin: blueprint
  steps:
  - {insert: payees, save: employee}
  - {insert: payees, save: employee2}
  - insert: expenses
    values: {employee_id: '${employee2.employee_id}'}
    save: expense
  - insert: expenses
    values: {employee_id: '${employee.employee_id}'}
    save: expense2
  - call: list_expenses
    args: {employee_id: '${employee.employee_id}'}
    has: [{id: '${expense2.id}'}]
    lacks: [{id: '${expense.id}'}]
- name: filters by category
  origin: blueprint
  steps:
  - {insert: expenses, values: {category: meals}, save: expense}
  - {insert: expenses, values: {category: travel}, save: expense2}
  - call: list_expenses
    args: {category: travel}
    has: [{id: '${expense2.id}'}]
    lacks: [{id: '${expense.id}'}]
- name: filters by status
  origin: blueprint
  steps:
  - {insert: expenses, values: {status: approved}, save: expense}
  - {insert: expenses, values: {status: submitted}, save: expense2}
  - call: list_expenses
    args: {status: submitted}
    has: [{id: '${expense2.id}'}]
    lacks: [{id: '${expense.id}'}]
- name: filters by min_amount_cents
  origin: blueprint
  steps:
  - {insert: expenses, values: {amount_cents: 1999000000}, save: expense}
  - {insert: expenses, values: {amount_cents: 2000000000}, save: expense2}
  - {insert: expenses, values: {amount_cents: 2001000000}, save: expense3}
  - call: list_expenses
    args: {min_amount_cents: 2000000000}
    has: [{id: '${expense2.id}'}, {id: '${expense3.id}'}]
    lacks: [{id: '${expense.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: expenses, save: expense}
  - {insert: expenses, save: expense2}
  - call: list_expenses
    args: {limit: 1}
    result: {expenses: [{id: '${expense2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: expenses, save: expense}
  - {insert: expenses, save: expense2}
  - call: list_expenses
    args: {limit: 1}
    save: start
    has: [{id: '${expense2.id}'}]
  - call: list_expenses
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${expense.id}'}]
    lacks: [{id: '${expense2.id}'}]
- name: refuses an unknown employee_id
  origin: blueprint
  steps:
  - {insert: payees, save: employee}
  - {insert: payees, save: employee2}
  - insert: expenses
    values: {employee_id: '${employee.employee_id}'}
    save: expense
  - {call: list_expenses, args: {employee_id: EMP-7001003}, refused: true}
  - call: list_expenses
    args: {employee_id: '${employee.employee_id}'}
    has: [{id: '${expense.id}'}]
