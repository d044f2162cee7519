version: 1
tables:
  departments:
    noun: department
    key: code
    title: name
    lookup: [name]
    rows: 0
    columns:
      code: {generate: 'D{n}'}
      name: {required: true}
      cost_center: {required: true}
  employees:
    noun: employee
    title: name
    lookup: [email]
    unique: [[email]]
    rows: 120
    columns:
      id: {generate: 'EMP-{n+1000}'}
      name: {required: true}
      email: {format: email, required: true}
      phone: {}
      job_title: {required: true}
      department_code: {refers: departments, shows: department, required: true}
      manager_id: {refers: employees, shows: manager}
      location: {values: [Austin, Denver, Chicago, Remote], required: true}
      status: {default: active, values: [preboarding, active, on_leave, terminated]}
      salary_cents:
        type: integer
        required: true
        shape: {minimum: 6000000, maximum: 18000000}
      vacation_days: {type: integer, default: 0}
      start_date: {format: date, required: true}
      end_date: {format: date}
  job_events:
    noun: job event
    parent: employee_id
    columns:
      id: {generate: 'JOB-{n:4}'}
      employee_id: {refers: employees, shows: employee, required: true}
      kind:
        values: [hired, started, transferred, went_on_leave, returned, terminated]
        required: true
      detail: {}
      created_at: {stamp: created}
  leave_requests:
    noun: leave request
    parent: employee_id
    columns:
      id: {generate: 'LV-{n+2000}'}
      employee_id: {refers: employees, shows: employee, required: true}
      kind: {values: [vacation, sick, unpaid], required: true}
      start_date: {format: date, required: true}
      end_date: {format: date, required: true}
      days: {type: integer, default: 1}
      status: {default: pending, values: [pending, approved, rejected, cancelled]}
      reviewer_id: {refers: employees, shows: reviewer}
      created_at: {stamp: created}
  salary_changes:
    noun: salary change
    parent: employee_id
    columns:
      id: {generate: 'SAL-{n+300}'}
      employee_id: {refers: employees, shows: employee, required: true}
      old_cents:
        type: integer
        required: true
        shape: {minimum: 6000000, maximum: 9000000}
      new_cents:
        type: integer
        required: true
        shape: {minimum: 9000000, maximum: 10000000}
      reason: {values: [merit, promotion, market, reduced_hours], required: true}
      status: {default: pending, values: [pending, approved, rejected]}
      reviewer_id: {refers: employees, shows: reviewer}
      created_at: {stamp: created}
tools:
  search_employees:
    op: list
    table: employees
    params:
      query: search
      department_code: filter department_code
      manager_id: filter manager_id
      status: filter status
      location: filter location
      started_from: filter start_date gte
      limit: limit
      cursor: cursor
  get_employee: {op: get, table: employees, params: {employee_id: key id}}
  update_employee:
    op: update
    table: employees
    params:
      employee_id: key id
      phone: set phone
      job_title: set job_title
      location: set location
  list_departments: {op: list, table: departments, params: {limit: limit, cursor: cursor}}
  hire_employee: {op: none, reason: tools.py checks the manager and the start date}
  start_employee:
    op: none
    reason: tools.py waits for the start date, and grants the vacation allowance
  transfer_employee: {op: none, reason: tools.py keeps the reporting lines free of loops}
  begin_extended_leave: {op: none, reason: tools.py checks the employee's state}
  end_extended_leave: {op: none, reason: tools.py checks the employee's state}
  terminate_employee:
    op: none
    reason: tools.py protects direct reports, and closes open requests
  list_job_events:
    op: list
    table: job_events
    params:
      employee_id: filter employee_id
      kind: filter kind
      since: filter created_at gte
      limit: limit
      cursor: cursor
  request_leave:
    op: none
    reason: tools.py counts weekdays, and checks overlaps and the balance
  review_leave_request:
    op: none
    reason: tools.py checks the reviewer, and spends the vacation days
  cancel_leave_request: {op: none, reason: tools.py gives vacation days back}
  list_leave_requests:
    op: list
    table: leave_requests
    params:
      employee_id: filter employee_id
      kind: filter kind
      status: filter status
      starts_by: filter start_date lte
      ends_from: filter end_date gte
      limit: limit
      cursor: cursor
  propose_salary_change: {op: none, reason: tools.py allows one open proposal for an employee}
  review_salary_change:
    op: none
    reason: tools.py checks the reviewer's authority, and applies the salary
  list_salary_changes:
    op: list
    table: salary_changes
    params:
      employee_id: filter employee_id
      status: filter status
      limit: limit
      cursor: cursor
