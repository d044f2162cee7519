version: 1
tool: end_payee
cases:
- name: makes this month the last
  origin: independent
  steps:
  - insert: payees
    values: {name: Ada Park, salary_cents: 10000000}
    save: ada
  - call: end_payee
    args: {employee_id: '${ada.employee_id}'}
    changes:
    - op: update
      table: payees
      values: {status: ended, last_period: 2026-01}
- name: does not extend a salary that has ended
  origin: independent
  steps:
  - insert: payees
    values:
      name: Ada Park
      salary_cents: 10000000
      status: ended
      last_period: 2025-10
    save: ada
  - call: end_payee
    args: {employee_id: '${ada.employee_id}'}
    refused: 2025-10
