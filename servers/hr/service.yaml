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
      salary_cents: {type: integer, shape: {minimum: 6000000, maximum: 18000000}, required: true}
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
      old_cents: {type: integer, shape: {minimum: 6000000, maximum: 9000000}, required: true}
      new_cents: {type: integer, shape: {minimum: 9000000, maximum: 10000000}, required: true}
      reason: {values: [merit, promotion, market, reduced_hours], required: true}
      status: {default: pending, values: [pending, approved, rejected]}
      reviewer_id: {refers: employees, shows: reviewer}
      created_at: {stamp: created}
tools:
  search_employees: {function: search_employees}
  get_employee: {function: get_employee}
  update_employee: {function: update_employee}
  list_departments: {function: list_departments}
  hire_employee:
    function: hire_employee
    not_modelled: tools.py checks the manager and the start date
  start_employee:
    function: start_employee
    not_modelled: tools.py waits for the start date, and grants the vacation allowance
  transfer_employee:
    function: transfer_employee
    not_modelled: tools.py keeps the reporting lines free of loops
  begin_extended_leave:
    function: begin_extended_leave
    not_modelled: tools.py checks the employee's state
  end_extended_leave: {function: end_extended_leave, not_modelled: tools.py checks the employee's state}
  terminate_employee:
    function: terminate_employee
    not_modelled: tools.py protects direct reports, and closes open requests
  list_job_events: {function: list_job_events}
  request_leave:
    function: request_leave
    not_modelled: tools.py counts weekdays, and checks overlaps and the balance
  review_leave_request:
    function: review_leave_request
    not_modelled: tools.py checks the reviewer, and spends the vacation days
  cancel_leave_request: {function: cancel_leave_request, not_modelled: tools.py gives vacation days back}
  list_leave_requests: {function: list_leave_requests}
  propose_salary_change:
    function: propose_salary_change
    not_modelled: tools.py allows one open proposal for an employee
  review_salary_change:
    function: review_salary_change
    not_modelled: tools.py checks the reviewer's authority, and applies the salary
  list_salary_changes: {function: list_salary_changes}
