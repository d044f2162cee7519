version: 1
tool: list_adjustments
cases:
- name: lists the adjustments
  origin: blueprint
  steps:
  - {insert: adjustments, save: pay_adjustment}
  - {call: list_adjustments, has: [{id: '${pay_adjustment.id}'}], changes: []}
- name: filters by employee_id
  origin: blueprint
  steps:
  - {insert: payees, save: employee}
  - {insert: payees, save: employee2}
  - insert: adjustments
    values: {employee_id: '${employee2.employee_id}'}
    save: pay_adjustment
  - insert: adjustments
    values: {employee_id: '${employee.employee_id}'}
    save: pay_adjustment2
  - call: list_adjustments
    args: {employee_id: '${employee.employee_id}'}
    has: [{id: '${pay_adjustment2.id}'}]
    lacks: [{id: '${pay_adjustment.id}'}]
- name: filters by kind
  origin: blueprint
  steps:
  - {insert: adjustments, values: {kind: vacation_payout}, save: pay_adjustment}
  - {insert: adjustments, values: {kind: bonus}, save: pay_adjustment2}
  - call: list_adjustments
    args: {kind: bonus}
    has: [{id: '${pay_adjustment2.id}'}]
    lacks: [{id: '${pay_adjustment.id}'}]
- name: filters by status
  origin: blueprint
  steps:
  - {insert: adjustments, values: {status: in_pay_run}, save: pay_adjustment}
  - {insert: adjustments, values: {status: pending}, save: pay_adjustment2}
  - call: list_adjustments
    args: {status: pending}
    has: [{id: '${pay_adjustment2.id}'}]
    lacks: [{id: '${pay_adjustment.id}'}]
- name: filters by leave_request_id
  origin: blueprint
  steps:
  - insert: adjustments
    values: {leave_request_id: early-summit-597}
    save: pay_adjustment
  - insert: adjustments
    values: {leave_request_id: lunar-meadow-141}
    save: pay_adjustment2
  - call: list_adjustments
    args: {leave_request_id: lunar-meadow-141}
    has: [{id: '${pay_adjustment2.id}'}]
    lacks: [{id: '${pay_adjustment.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: adjustments, save: pay_adjustment}
  - {insert: adjustments, save: pay_adjustment2}
  - call: list_adjustments
    args: {limit: 1}
    result: {adjustments: [{id: '${pay_adjustment2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: adjustments, save: pay_adjustment}
  - {insert: adjustments, save: pay_adjustment2}
  - call: list_adjustments
    args: {limit: 1}
    save: start
    has: [{id: '${pay_adjustment2.id}'}]
  - call: list_adjustments
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${pay_adjustment.id}'}]
    lacks: [{id: '${pay_adjustment2.id}'}]
- name: refuses an unknown employee_id
  origin: blueprint
  steps:
  - {insert: payees, save: employee}
  - {insert: payees, save: employee2}
  - insert: adjustments
    values: {employee_id: '${employee.employee_id}'}
    save: pay_adjustment
  - {call: list_adjustments, args: {employee_id: EMP-7001003}, refused: true}
  - call: list_adjustments
    args: {employee_id: '${employee.employee_id}'}
    has: [{id: '${pay_adjustment.id}'}]
