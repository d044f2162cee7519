version: 1
tool: create_pay_run
cases:
- name: taxes salary and adjustments, but not expenses
  origin: independent
  steps:
  - insert: payees
    values: {name: Ada Park, salary_cents: 10000000}
    save: ada
  - {insert: payees, values: {salary_cents: 6000000}, save: bo}
  - call: add_adjustment
    args: {employee_id: '${ada.employee_id}', kind: bonus, amount_cents: 50000}
  - insert: expenses
    values: {employee_id: '${ada.employee_id}', amount_cents: 1234, status: approved}
  - call: submit_expense
    args:
      employee_id: ${ada.employee_id}
      category: meals
      description: Team lunch
      amount_cents: 999
  - call: create_pay_run
    args: {prepared_by: '${bo.employee_id}'}
    result: {period: 2026-01, status: draft}
  - call: list_payslips
    args: {employee_id: '${ada.employee_id}'}
    result:
      payslips:
      - base_cents: 833333
        gross_cents: 883333
        tax_cents: 194333
        expenses_cents: 1234
        net_cents: 690234
  - select: adjustments
    values: {employee_id: '${ada.employee_id}'}
    result: {status: in_pay_run}
- name: pays a leaver's last month
  origin: independent
  steps:
  - insert: payees
    values:
      name: Ada Park
      salary_cents: 10000000
      status: ended
      last_period: 2026-01
    save: ada
  - {insert: payees, values: {salary_cents: 6000000}, save: bo}
  - {call: create_pay_run, args: {prepared_by: '${bo.employee_id}'}}
  - call: list_payslips
    args: {employee_id: '${ada.employee_id}'}
    result: {payslips: [{base_cents: 833333}]}
- name: pays an earlier leaver only what is still owed
  origin: independent
  steps:
  - insert: payees
    values:
      name: Ada Park
      salary_cents: 10000000
      status: ended
      last_period: 2025-12
    save: ada
  - {insert: payees, values: {salary_cents: 6000000}, save: bo}
  - call: add_adjustment
    args: {employee_id: '${ada.employee_id}', kind: bonus, amount_cents: 50000}
  - insert: expenses
    values: {employee_id: '${ada.employee_id}', amount_cents: 1234, status: approved}
  - {call: create_pay_run, args: {prepared_by: '${bo.employee_id}'}}
  - call: list_payslips
    args: {employee_id: '${ada.employee_id}'}
    result: {payslips: [{base_cents: 0, gross_cents: 50000}]}
- name: holds back a deduction that is more than the pay
  origin: independent
  steps:
  - insert: payees
    values: {name: Ada Park, salary_cents: 10000000}
    save: ada
  - {insert: payees, values: {salary_cents: 6000000}, save: bo}
  - call: add_adjustment
    args:
      employee_id: ${ada.employee_id}
      kind: unpaid_leave
      days: 22
      leave_request_id: LV-1
  - {call: create_pay_run, args: {prepared_by: '${bo.employee_id}'}}
  - call: list_payslips
    args: {employee_id: '${ada.employee_id}'}
    result: {payslips: [{gross_cents: 833333}]}
  - select: adjustments
    values: {employee_id: '${ada.employee_id}'}
    result: {status: pending}
- name: follows the last run, and leaves out later starters
  origin: independent
  steps:
  - insert: payees
    values: {name: Ada Park, salary_cents: 10000000, first_period: 2026-01}
    save: ada
  - {insert: payees, values: {salary_cents: 6000000}, save: bo}
  - {insert: pay_runs, values: {period: 2025-11, status: paid}}
  - call: create_pay_run
    args: {prepared_by: '${bo.employee_id}'}
    result: {period: 2025-12}
  - call: list_payslips
    args: {employee_id: '${ada.employee_id}'}
    result: {payslips: []}
  - call: create_pay_run
    args: {prepared_by: '${bo.employee_id}'}
    refused: Pay or discard
- name: moves into a new year
  origin: independent
  steps:
  - {insert: payees, values: {salary_cents: 6000000}, save: bo}
  - {insert: pay_runs, values: {period: 2025-12, status: paid}}
  - call: create_pay_run
    args: {prepared_by: '${bo.employee_id}'}
    result: {period: 2026-01}
- name: does not run ahead of the calendar
  origin: independent
  steps:
  - {insert: payees, values: {salary_cents: 6000000}, save: bo}
  - {insert: pay_runs, values: {period: 2026-01, status: paid}}
  - call: create_pay_run
    args: {prepared_by: '${bo.employee_id}'}
    refused: when its month begins
