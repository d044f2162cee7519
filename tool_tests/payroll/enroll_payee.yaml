version: 1
tool: enroll_payee
cases:
- name: starts the salary this month
  origin: independent
  steps:
  - call: enroll_payee
    args:
      employee_id: EMP-1
      name: Cy Ng
      salary_cents: 9000000
      cost_center: CC-200
      bank_last4: '0042'
    changes:
    - op: insert
      table: payees
      values:
        employee_id: EMP-1
        status: active
        first_period: 2026-01
        withholding_percent: 22
        bank_last4: '0042'
- name: refuses a second enrolment
  origin: independent
  steps:
  - call: enroll_payee
    args:
      employee_id: EMP-1
      name: Cy Ng
      salary_cents: 9000000
      cost_center: CC-200
      bank_last4: '0042'
  - call: enroll_payee
    args:
      employee_id: EMP-1
      name: Cy Ng
      salary_cents: 9000000
      cost_center: CC-200
      bank_last4: '0042'
    refused: update_payee
- name: reinstates a payee who was ended
  origin: independent
  steps:
  - call: enroll_payee
    args:
      employee_id: EMP-1
      name: Cy Ng
      salary_cents: 9000000
      cost_center: CC-200
      bank_last4: '0042'
  - {call: end_payee, args: {employee_id: EMP-1}}
  - call: enroll_payee
    args:
      employee_id: EMP-1
      name: Cy Ng
      salary_cents: 9000000
      cost_center: CC-200
      bank_last4: '0042'
    changes:
    - {op: update, table: payees, values: {status: active, last_period: null}}
