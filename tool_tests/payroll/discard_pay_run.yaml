version: 1
tool: discard_pay_run
cases:
- name: frees what the draft took, so that it can be drafted again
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
  - {call: create_pay_run, args: {prepared_by: '${bo.employee_id}'}, save: run}
  - call: discard_pay_run
    args: {pay_run_id: 2026-01}
    result: {deleted: true}
  - call: list_payslips
    args: {employee_id: '${ada.employee_id}'}
    result: {payslips: []}
  - call: create_pay_run
    args: {prepared_by: '${bo.employee_id}'}
    result: {net_cents: '${run.net_cents}', expenses_cents: 1234}
- name: refuses a run that was approved
  origin: independent
  steps:
  - {insert: pay_runs, values: {status: approved}, save: run}
  - call: discard_pay_run
    args: {pay_run_id: '${run.id}'}
    refused: add_adjustment
