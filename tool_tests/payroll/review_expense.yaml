version: 1
tool: review_expense
cases:
- name: approves a claim, once
  origin: independent
  steps:
  - insert: payees
    values: {name: Ada Park, salary_cents: 10000000}
    save: ada
  - {insert: payees, values: {salary_cents: 6000000}, save: bo}
  - call: submit_expense
    args:
      employee_id: ${ada.employee_id}
      category: meals
      description: Team lunch
      amount_cents: 100
    save: expense
  - call: review_expense
    args:
      expense_id: ${expense.id}
      decision: approved
      reviewer_id: ${bo.employee_id}
    changes:
    - op: update
      table: expenses
      values: {status: approved, reviewer_id: '${bo.employee_id}'}
  - call: review_expense
    args:
      expense_id: ${expense.id}
      decision: approved
      reviewer_id: ${bo.employee_id}
    refused: already approved
- name: refuses the claimant, and someone who has left
  origin: independent
  steps:
  - insert: payees
    values: {name: Ada Park, salary_cents: 10000000}
    save: ada
  - insert: payees
    values: {status: ended, salary_cents: 6000000}
    save: bo
  - call: submit_expense
    args:
      employee_id: ${ada.employee_id}
      category: meals
      description: Team lunch
      amount_cents: 100
    save: expense
  - call: review_expense
    args:
      expense_id: ${expense.id}
      decision: approved
      reviewer_id: ${ada.employee_id}
    refused: their own
  - call: review_expense
    args:
      expense_id: ${expense.id}
      decision: approved
      reviewer_id: ${bo.employee_id}
    refused: has left
