version: 1
tool: get_balance
cases:
- name: leaves out a voided payment
  origin: independent
  steps:
  - {call: get_balance, save: before}
  - insert: payments
    values: {status: voided, amount_cents: 10000}
    save: payment
  - call: get_balance
    result:
      net_cents: ${before.net_cents}
      authorized_cents: ${before.authorized_cents}
    changes: []
- name: counts a hold, but not as money taken
  origin: independent
  steps:
  - {call: get_balance, save: before}
  - insert: payments
    values: {status: authorized, amount_cents: 10000}
    save: payment
  - call: get_balance
    result:
      captured_cents: ${before.captured_cents}
      net_cents: ${before.net_cents}
    lacks: [{authorized_cents: '${before.authorized_cents}'}]
