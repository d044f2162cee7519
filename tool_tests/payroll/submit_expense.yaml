version: 1
tool: submit_expense
cases:
- name: accepts a claim at the limit
  origin: independent
  steps:
  - insert: payees
    values: {name: Ada Park, salary_cents: 10000000}
    save: ada
  - call: submit_expense
    args:
      employee_id: ${ada.employee_id}
      category: meals
      description: Team lunch
      amount_cents: 15000
    changes:
    - op: insert
      table: expenses
      values: {status: submitted, amount_cents: 15000}
- name: applies each category's own limit
  origin: independent
  steps:
  - insert: payees
    values: {name: Ada Park, salary_cents: 10000000}
    save: ada
  - call: submit_expense
    args:
      employee_id: ${ada.employee_id}
      category: meals
      description: Team lunch
      amount_cents: 15001
    refused: up to 15000
  - call: submit_expense
    args:
      employee_id: ${ada.employee_id}
      category: travel
      description: Team lunch
      amount_cents: 15001
    result: {category: travel}
