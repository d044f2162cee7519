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
      salary_cents: {type: integer, shape: {minimum: 6000000, maximum: 18000000}, required: true}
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
  list_payees: {function: list_payees}
  get_payee: {function: get_payee}
  enroll_payee: {function: enroll_payee, not_modelled: tools.py starts the salary this month}
  update_payee: {function: update_payee}
  end_payee: {function: end_payee, not_modelled: tools.py stops the salary after this month}
  add_adjustment:
    function: add_adjustment
    not_modelled: tools.py prices days at the daily rate, and refuses duplicates
  cancel_adjustment:
    function: cancel_adjustment
    not_modelled: tools.py allows it only outside a pay run
  list_adjustments: {function: list_adjustments}
  submit_expense: {function: submit_expense, not_modelled: tools.py applies each category's limit}
  review_expense: {function: review_expense, not_modelled: tools.py checks the reviewer}
  list_expenses: {function: list_expenses}
  create_pay_run: {function: create_pay_run, not_modelled: tools.py works out every payslip}
  discard_pay_run:
    function: discard_pay_run
    not_modelled: tools.py frees the draft's adjustments and expenses
  approve_pay_run: {function: approve_pay_run, not_modelled: tools.py needs a second person}
  submit_pay_run: {function: submit_pay_run, not_modelled: tools.py checks the run's state}
  list_pay_runs: {function: list_pay_runs}
  list_payslips: {function: list_payslips}
