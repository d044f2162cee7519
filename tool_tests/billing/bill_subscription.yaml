version: 1
tool: bill_subscription
cases:
- name: issues a month with its discount as a line
  origin: independent
  steps:
  - {insert: customers, values: {name: Acme, net_days: 14}, save: customer}
  - insert: subscriptions
    values:
      customer_id: ${customer.id}
      plan_id: business
      seats: 11
      discount_percent: 7
      next_period_start: '2025-12-31'
    save: subscription
  - call: bill_subscription
    args: {subscription_id: '${subscription.id}'}
    result:
      status: open
      total: 50127
      amount_due: 50127
      period_start: '2025-12-31'
      due_date: '2026-01-29'
      lines: [{quantity: 11, amount: 53900}, {amount: -3773}]
  - call: get_subscription
    args: {subscription_id: '${subscription.id}'}
    result: {next_period_start: '2026-01-28'}
- name: bills at most 31 days ahead
  origin: independent
  steps:
  - {insert: customers, values: {name: Acme, net_days: 14}, save: customer}
  - insert: subscriptions
    values: {customer_id: '${customer.id}', next_period_start: '2026-02-15'}
    save: subscription
  - call: bill_subscription
    args: {subscription_id: '${subscription.id}'}
    result: {total: 12500, lines: [{unit_amount: 2500}]}
  - call: bill_subscription
    args: {subscription_id: '${subscription.id}'}
    refused: invoiced up to 2026-03-15
- name: refuses a canceled subscription
  origin: independent
  steps:
  - {insert: customers, values: {name: Acme, net_days: 14}, save: customer}
  - {insert: subscriptions, values: {customer_id: '${customer.id}', status: canceled}, save: subscription}
  - {call: bill_subscription, args: {subscription_id: '${subscription.id}'}, refused: is canceled}
