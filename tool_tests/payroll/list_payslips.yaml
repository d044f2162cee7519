version: 1
tool: list_payslips
cases:
- name: lists the payslips
  origin: blueprint
  steps:
  - {insert: payslips, save: payslip}
  - {call: list_payslips, has: [{id: '${payslip.id}'}], changes: []}
- name: filters by employee_id
  origin: blueprint
  steps:
  - {insert: payees, save: employee}
  - {insert: payees, save: employee2}
  - insert: payslips
    values: {employee_id: '${employee2.employee_id}'}
    save: payslip
  - insert: payslips
    values: {employee_id: '${employee.employee_id}'}
    save: payslip2
  - call: list_payslips
    args: {employee_id: '${employee.employee_id}'}
    has: [{id: '${payslip2.id}'}]
    lacks: [{id: '${payslip.id}'}]
- name: filters by pay_run_id
  origin: blueprint
  steps:
  - {insert: pay_runs, save: pay_run}
  - {insert: pay_runs, save: pay_run2}
  - {insert: payslips, values: {pay_run_id: '${pay_run2.id}'}, save: payslip}
  - {insert: payslips, values: {pay_run_id: '${pay_run.id}'}, save: payslip2}
  - call: list_payslips
    args: {pay_run_id: '${pay_run.id}'}
    has: [{id: '${payslip2.id}'}]
    lacks: [{id: '${payslip.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: payslips, save: payslip}
  - {insert: payslips, save: payslip2}
  - call: list_payslips
    args: {limit: 1}
    result: {payslips: [{id: '${payslip2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: payslips, save: payslip}
  - {insert: payslips, save: payslip2}
  - call: list_payslips
    args: {limit: 1}
    save: start
    has: [{id: '${payslip2.id}'}]
  - call: list_payslips
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${payslip.id}'}]
    lacks: [{id: '${payslip2.id}'}]
- name: refuses an unknown employee_id
  origin: blueprint
  steps:
  - {insert: payees, save: employee}
  - {insert: payees, save: employee2}
  - insert: payslips
    values: {employee_id: '${employee.employee_id}'}
    save: payslip
  - {call: list_payslips, args: {employee_id: EMP-7001003}, refused: true}
  - call: list_payslips
    args: {employee_id: '${employee.employee_id}'}
    has: [{id: '${payslip.id}'}]
