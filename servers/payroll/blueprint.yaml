version: 1
tables:
  payees:
    noun: employee
    key: employee_id
    title: name
    rows: 120
    columns:
      employee_id: {generate: 'EMP-{n+1000}'}
      name: {required: true}
      salary_cents:
        type: integer
        required: true
        shape: {minimum: 6000000, maximum: 18000000}
      cost_center:
        values: [CC-100, CC-200, CC-210, CC-300, CC-310, CC-400, CC-410]
        required: true
      withholding_percent: {type: integer, default: 22}
      bank_last4: {generate: '{digits:4}'}
      status: {default: active, values: [active, ended]}
      first_period: {default: 2025-01}
      last_period: {}
  pay_runs:
    noun: pay run
    title: period
    lookup: [period]
    unique: [[period]]
    rows: 0
    columns:
      id: {generate: 'RUN-{n+100}'}
      period: {required: true}
      status: {default: draft, values: [draft, approved, paid]}
      payslip_count: {type: integer, default: 0}
      gross_cents: {type: integer, default: 0}
      tax_cents: {type: integer, default: 0}
      expenses_cents: {type: integer, default: 0}
      net_cents: {type: integer, default: 0}
      prepared_by: {refers: payees}
      approved_by: {refers: payees}
      created_at: {stamp: created}
      paid_at: {format: date-time}
  payslips:
    noun: payslip
    parent: pay_run_id
    unique: [[pay_run_id, employee_id]]
    rows: 0
    columns:
      id: {generate: 'SLIP-{n:5}'}
      pay_run_id: {refers: pay_runs, shows: period, required: true}
      employee_id: {refers: payees, shows: employee, required: true}
      base_cents: {type: integer, default: 0}
      gross_cents: {type: integer, default: 0}
      tax_cents: {type: integer, default: 0}
      expenses_cents: {type: integer, default: 0}
      net_cents: {type: integer, default: 0}
  adjustments:
    noun: pay adjustment
    parent: employee_id
    rows: 0
    columns:
      id: {generate: 'ADJ-{n+700}'}
      employee_id: {refers: payees, shows: employee, required: true}
      kind: {values: [bonus, vacation_payout, unpaid_leave], required: true}
      days: {type: integer}
      amount_cents: {type: integer, required: true}
      leave_request_id: {}
      note: {}
      status: {default: pending, values: [pending, in_pay_run, cancelled]}
      pay_run_id: {refers: pay_runs}
      created_at: {stamp: created}
  expenses:
    noun: expense
    parent: employee_id
    rows: 0
    columns:
      id: {generate: 'EXP-{n+900}'}
      employee_id: {refers: payees, shows: employee, required: true}
      category: {values: [travel, meals, equipment, training], required: true}
      description: {required: true}
      amount_cents: {type: integer, required: true}
      status: {default: submitted, values: [submitted, approved, rejected, in_pay_run]}
      reviewer_id: {refers: payees, shows: reviewer}
      pay_run_id: {refers: pay_runs}
      created_at: {stamp: created}
tools:
  list_payees:
    op: list
    table: payees
    params:
      query: search
      status: filter status
      cost_center: filter cost_center
      limit: limit
      cursor: cursor
  get_payee: {op: get, table: payees, params: {employee_id: key employee_id}}
  enroll_payee: {op: none, reason: tools.py starts the salary this month}
  update_payee:
    op: update
    table: payees
    params:
      employee_id: key employee_id
      salary_cents: set salary_cents
      cost_center: set cost_center
      bank_last4: set bank_last4
      withholding_percent: set withholding_percent
  end_payee: {op: none, reason: tools.py stops the salary after this month}
  add_adjustment:
    op: none
    reason: tools.py prices days at the daily rate, and refuses duplicates
  cancel_adjustment: {op: none, reason: tools.py allows it only outside a pay run}
  list_adjustments:
    op: list
    table: adjustments
    params:
      employee_id: filter employee_id
      kind: filter kind
      status: filter status
      leave_request_id: filter leave_request_id
      limit: limit
      cursor: cursor
  submit_expense: {op: none, reason: tools.py applies each category's limit}
  review_expense: {op: none, reason: tools.py checks the reviewer}
  list_expenses:
    op: list
    table: expenses
    params:
      employee_id: filter employee_id
      category: filter category
      status: filter status
      min_amount_cents: filter amount_cents gte
      limit: limit
      cursor: cursor
  create_pay_run: {op: none, reason: tools.py works out every payslip}
  discard_pay_run: {op: none, reason: tools.py frees the draft's adjustments and expenses}
  approve_pay_run: {op: none, reason: tools.py needs a second person}
  submit_pay_run: {op: none, reason: tools.py checks the run's state}
  list_pay_runs:
    op: list
    table: pay_runs
    params: {status: filter status, limit: limit, cursor: cursor}
  list_payslips:
    op: list
    table: payslips
    params:
      employee_id: filter employee_id
      pay_run_id: filter pay_run_id
      limit: limit
      cursor: cursor
