version: 1
tool: list_pay_runs
cases:
- name: lists the pay runs
  origin: blueprint
  steps:
  - {insert: pay_runs, save: pay_run}
  - {call: list_pay_runs, has: [{id: '${pay_run.id}'}], changes: []}
- name: filters by status
  origin: blueprint
  steps:
  - {insert: pay_runs, values: {status: approved}, save: pay_run}
  - {insert: pay_runs, values: {status: draft}, save: pay_run2}
  - call: list_pay_runs
    args: {status: draft}
    has: [{id: '${pay_run2.id}'}]
    lacks: [{id: '${pay_run.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: pay_runs, save: pay_run}
  - {insert: pay_runs, save: pay_run2}
  - call: list_pay_runs
    args: {limit: 1}
    result: {pay_runs: [{id: '${pay_run2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: pay_runs, save: pay_run}
  - {insert: pay_runs, save: pay_run2}
  - call: list_pay_runs
    args: {limit: 1}
    save: start
    has: [{id: '${pay_run2.id}'}]
  - call: list_pay_runs
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${pay_run.id}'}]
    lacks: [{id: '${pay_run2.id}'}]
