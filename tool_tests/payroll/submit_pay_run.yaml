version: 1
tool: submit_pay_run
cases:
- name: pays an approved run, once
  origin: independent
  steps:
  - {insert: pay_runs, values: {status: approved}, save: run}
  - call: submit_pay_run
    args: {pay_run_id: '${run.id}'}
    changes: [{op: update, table: pay_runs, values: {status: paid}}]
  - call: submit_pay_run
    args: {pay_run_id: '${run.id}'}
    refused: already paid
- name: refuses a draft
  origin: independent
  steps:
  - {insert: pay_runs, save: run}
  - call: submit_pay_run
    args: {pay_run_id: '${run.id}'}
    refused: approve_pay_run
