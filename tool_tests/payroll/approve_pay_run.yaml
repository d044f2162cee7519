version: 1
tool: approve_pay_run
cases:
- name: approves a draft, once
  origin: independent
  steps:
  - insert: payees
    values: {name: Ada Park, salary_cents: 10000000}
    save: ada
  - {insert: payees, values: {salary_cents: 6000000}, save: bo}
  - {insert: pay_runs, values: {prepared_by: '${bo.employee_id}'}, save: run}
  - call: approve_pay_run
    args: {pay_run_id: '${run.id}', approved_by: '${ada.employee_id}'}
    changes:
    - op: update
      table: pay_runs
      values: {status: approved, approved_by: '${ada.employee_id}'}
  - call: approve_pay_run
    args: {pay_run_id: '${run.id}', approved_by: '${ada.employee_id}'}
    refused: already approved
- name: refuses the person who prepared it
  origin: independent
  steps:
  - {insert: payees, values: {salary_cents: 6000000}, save: bo}
  - {insert: pay_runs, values: {prepared_by: '${bo.employee_id}'}, save: run}
  - call: approve_pay_run
    args: {pay_run_id: '${run.id}', approved_by: '${bo.employee_id}'}
    refused: Someone else
