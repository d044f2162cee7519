version: 1
tool: request_leave
cases:
- name: counts only weekdays
  origin: independent
  steps:
  - insert: employees
    values: {name: Bo Lind, department_code: ENG}
    save: boss
  - insert: employees
    values:
      name: Ada Park
      department_code: ENG
      manager_id: ${boss.id}
      vacation_days: 5
      salary_cents: 10000000
    save: ada
  - call: request_leave
    args:
      employee_id: ${ada.id}
      kind: vacation
      start_date: '2026-01-23'
      end_date: '2026-01-27'
    changes: [{op: insert, table: leave_requests, values: {status: pending, days: 3}}]
  - call: request_leave
    args:
      employee_id: ${ada.id}
      kind: vacation
      start_date: '2026-01-31'
      end_date: '2026-02-01'
    refused: no weekday
  - call: request_leave
    args:
      employee_id: ${ada.id}
      kind: vacation
      start_date: '2026-02-04'
      end_date: '2026-02-02'
    refused: no weekday
- name: limits vacation to the balance, but not unpaid leave
  origin: independent
  steps:
  - insert: employees
    values: {name: Bo Lind, department_code: ENG}
    save: boss
  - insert: employees
    values:
      name: Ada Park
      department_code: ENG
      manager_id: ${boss.id}
      vacation_days: 5
      salary_cents: 10000000
    save: ada
  - call: request_leave
    args:
      employee_id: ${ada.id}
      kind: vacation
      start_date: '2026-02-02'
      end_date: '2026-02-09'
    refused: has 5 left
  - call: request_leave
    args:
      employee_id: ${ada.id}
      kind: unpaid
      start_date: '2026-02-02'
      end_date: '2026-02-09'
    result: {days: 6}
- name: refuses an overlap
  origin: independent
  steps:
  - insert: employees
    values: {name: Bo Lind, department_code: ENG}
    save: boss
  - insert: employees
    values:
      name: Ada Park
      department_code: ENG
      manager_id: ${boss.id}
      vacation_days: 5
      salary_cents: 10000000
    save: ada
  - call: request_leave
    args:
      employee_id: ${ada.id}
      kind: vacation
      start_date: '2026-02-02'
      end_date: '2026-02-04'
  - call: request_leave
    args:
      employee_id: ${ada.id}
      kind: vacation
      start_date: '2026-02-04'
      end_date: '2026-02-05'
    refused: overlaps
  - call: request_leave
    args:
      employee_id: ${ada.id}
      kind: vacation
      start_date: '2026-02-05'
      end_date: '2026-02-05'
    result: {days: 1}
- name: backdates only sick leave
  origin: independent
  steps:
  - insert: employees
    values: {name: Bo Lind, department_code: ENG}
    save: boss
  - insert: employees
    values:
      name: Ada Park
      department_code: ENG
      manager_id: ${boss.id}
      vacation_days: 5
      salary_cents: 10000000
    save: ada
  - call: request_leave
    args:
      employee_id: ${ada.id}
      kind: vacation
      start_date: '2026-01-14'
      end_date: '2026-01-14'
    refused: Only sick leave
  - call: request_leave
    args:
      employee_id: ${ada.id}
      kind: sick
      start_date: '2026-01-14'
      end_date: '2026-01-14'
    result: {days: 1}
- name: stops at 30 days
  origin: independent
  steps:
  - insert: employees
    values: {name: Bo Lind, department_code: ENG}
    save: boss
  - insert: employees
    values:
      name: Ada Park
      department_code: ENG
      manager_id: ${boss.id}
      vacation_days: 5
      salary_cents: 10000000
    save: ada
  - call: request_leave
    args:
      employee_id: ${ada.id}
      kind: unpaid
      start_date: '2026-03-01'
      end_date: '2026-03-31'
    refused: begin_extended_leave
  - call: request_leave
    args:
      employee_id: ${ada.id}
      kind: unpaid
      start_date: '2026-03-01'
      end_date: '2026-03-30'
    result: {days: 21}
