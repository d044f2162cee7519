version: 1
tool: add_adjustment
cases:
- name: adds any number of bonuses
  origin: independent
  steps:
  - insert: payees
    values: {name: Ada Park, salary_cents: 10000000}
    save: ada
  - call: add_adjustment
    args: {employee_id: '${ada.employee_id}', kind: bonus, amount_cents: 5000}
  - call: add_adjustment
    args: {employee_id: '${ada.employee_id}', kind: bonus, amount_cents: 5000}
    changes:
    - op: insert
      table: adjustments
      values: {amount_cents: 5000, status: pending}
- name: pays out vacation at the daily rate, once
  origin: independent
  steps:
  - insert: payees
    values: {name: Ada Park, salary_cents: 10000000}
    save: ada
  - call: add_adjustment
    args: {employee_id: '${ada.employee_id}', kind: vacation_payout, days: 3}
    result: {amount_cents: 115385}
    save: first
  - call: add_adjustment
    args: {employee_id: '${ada.employee_id}', kind: vacation_payout, days: 4}
    refused: already covers
  - {call: cancel_adjustment, args: {adjustment_id: '${first.id}'}}
  - call: add_adjustment
    args: {employee_id: '${ada.employee_id}', kind: vacation_payout, days: 4}
    result: {amount_cents: 153846}
- name: deducts each unpaid leave once
  origin: independent
  steps:
  - insert: payees
    values: {name: Ada Park, salary_cents: 10000000}
    save: ada
  - call: add_adjustment
    args:
      employee_id: ${ada.employee_id}
      kind: unpaid_leave
      days: 1
      leave_request_id: LV-1
    result: {amount_cents: -38462}
  - call: add_adjustment
    args:
      employee_id: ${ada.employee_id}
      kind: unpaid_leave
      days: 1
      leave_request_id: LV-1
    refused: already covers
  - call: add_adjustment
    args:
      employee_id: ${ada.employee_id}
      kind: unpaid_leave
      days: 1
      leave_request_id: LV-2
    result: {status: pending}
- name: says which arguments each kind takes
  origin: independent
  steps:
  - insert: payees
    values: {name: Ada Park, salary_cents: 10000000}
    save: ada
  - call: add_adjustment
    args: {employee_id: '${ada.employee_id}', kind: bonus, days: 1}
    refused: only amount_cents
  - call: add_adjustment
    args: {employee_id: '${ada.employee_id}', kind: unpaid_leave, days: 1}
    refused: days and leave_request_id
