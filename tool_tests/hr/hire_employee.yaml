version: 1
tool: hire_employee
cases:
- name: records a preboarding hire, once for an address
  origin: independent
  steps:
  - insert: employees
    values: {name: Bo Lind, department_code: ENG}
    save: boss
  - call: hire_employee
    args:
      name: Cy Ng
      email: cy@example.com
      job_title: Analyst
      department_code: Finance
      manager_id: ${boss.id}
      location: Remote
      salary_cents: 9000000
      start_date: '2026-01-15'
    changes:
    - op: insert
      table: employees
      values: {status: preboarding, department_code: FIN, vacation_days: 0}
    - {op: insert, table: job_events, values: {kind: hired}}
  - call: hire_employee
    args:
      name: Cy Ng
      email: cy@example.com
      job_title: Analyst
      department_code: Finance
      manager_id: ${boss.id}
      location: Remote
      salary_cents: 9000000
      start_date: '2026-01-15'
    refused: email
- name: refuses a start date that has passed
  origin: independent
  steps:
  - insert: employees
    values: {name: Bo Lind, department_code: ENG}
    save: boss
  - call: hire_employee
    args:
      name: Cy Ng
      email: cy@example.com
      job_title: Analyst
      department_code: Finance
      manager_id: ${boss.id}
      location: Remote
      salary_cents: 9000000
      start_date: '2026-01-14'
    refused: 2026-01-15 or later
- name: refuses a manager who has left
  origin: independent
  steps:
  - {insert: employees, values: {status: terminated}, save: boss}
  - call: hire_employee
    args:
      name: Cy Ng
      email: cy@example.com
      job_title: Analyst
      department_code: Finance
      manager_id: ${boss.id}
      location: Remote
      salary_cents: 9000000
      start_date: '2026-01-15'
    refused: current employee
- name: refuses a malformed address
  origin: independent
  steps:
  - {insert: employees, save: boss}
  - call: hire_employee
    args:
      name: Cy Ng
      email: cy
      job_title: Analyst
      department_code: Finance
      manager_id: ${boss.id}
      location: Remote
      salary_cents: 9000000
      start_date: '2026-01-15'
    refused: not an email address
