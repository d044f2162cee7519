version: 1
tool: create_account
cases:
- name: stages an account
  origin: independent
  steps:
  - call: create_account
    args: {employee_id: EMP-1, name: Cy Ng, email: cy@example.com}
    changes:
    - op: insert
      table: accounts
      values: {status: staged, employee_id: EMP-1, mfa_enrolled: false}
    - {op: insert, table: audit_events, values: {action: created}}
- name: allows one for an employee, and one for an address
  origin: independent
  steps:
  - call: create_account
    args: {employee_id: EMP-1, name: Cy Ng, email: cy@example.com}
  - call: create_account
    args: {employee_id: EMP-1, name: Cy Ng, email: ng@example.com}
    refused: employee_id
  - call: create_account
    args: {employee_id: EMP-2, name: Cy Ng, email: cy@example.com}
    refused: email
