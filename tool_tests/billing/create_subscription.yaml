version: 1
tool: create_subscription
cases:
- name: prices a month, less the discount
  origin: independent
  steps:
  - {insert: customers, values: {name: Acme, net_days: 14}, save: customer}
  - call: create_subscription
    args: {customer_id: '${customer.id}', plan_id: business, seats: 11, discount_percent: 7}
    result: {monthly_total: 50127, status: active, payment_status: unpaid, next_period_start: '2026-01-15'}
- name: refuses fewer seats than the plan needs
  origin: independent
  steps:
  - {insert: customers, values: {name: Acme, net_days: 14}, save: customer}
  - call: create_subscription
    args: {customer_id: '${customer.id}', plan_id: team, seats: 4}
    refused: at least 5 seats
- name: bills a deal once at a time
  origin: independent
  steps:
  - {insert: customers, values: {name: Acme, net_days: 14}, save: customer}
  - {insert: subscriptions, values: {customer_id: '${customer.id}', deal_id: deal_7}, save: subscription}
  - call: create_subscription
    args: {customer_id: '${customer.id}', plan_id: team, seats: 5, deal_id: deal_7}
    refused: already billed
  - {call: cancel_subscription, args: {subscription_id: '${subscription.id}', reason: other}}
  - call: create_subscription
    args: {customer_id: '${customer.id}', plan_id: team, seats: 5, deal_id: deal_7}
    result: {deal_id: deal_7}
- name: stores the subscription
  origin: blueprint
  steps:
  - {insert: plans, values: {name: Pilot, seat_price: 1000}, save: plan}
  - {insert: customers, save: company}
  - call: create_subscription
    args:
      customer_id: ${company.id}
      plan_id: ${plan.id}
      seats: 727
      discount_percent: 9
      deal_id: lunar-meadow-141
    result: {}
    changes:
    - {op: insert, table: subscriptions, values: {customer_id: '${company.id}', plan_id: '${plan.id}', seats: 727, discount_percent: 9, deal_id: lunar-meadow-141}}
- name: needs only the required arguments
  origin: blueprint
  steps:
  - {insert: plans, values: {name: Pilot, seat_price: 1000}, save: plan}
  - {insert: customers, save: company}
  - call: create_subscription
    args: {customer_id: '${company.id}', plan_id: '${plan.id}', seats: 701}
    result: {}
    changes:
    - {op: insert, table: subscriptions, values: {customer_id: '${company.id}', plan_id: '${plan.id}', seats: 701}}
- name: makes a new subscription each time
  origin: blueprint
  steps:
  - {insert: plans, values: {name: Pilot, seat_price: 1000}, save: plan}
  - {insert: customers, save: company}
  - call: create_subscription
    args: {customer_id: '${company.id}', plan_id: '${plan.id}', seats: 701}
    result: {}
    changes:
    - {op: insert, table: subscriptions, values: {customer_id: '${company.id}', plan_id: '${plan.id}', seats: 701}}
  - {insert: plans, values: {name: Pilot, seat_price: 1000}, save: plan2}
  - {insert: customers, save: company2}
  - call: create_subscription
    args: {customer_id: '${company2.id}', plan_id: '${plan2.id}', seats: 714}
    result: {}
    changes:
    - {op: insert, table: subscriptions, values: {customer_id: '${company2.id}', plan_id: '${plan2.id}', seats: 714}}
- name: refuses an unknown customer_id
  origin: blueprint
  steps:
  - {insert: plans, values: {name: Pilot, seat_price: 1000}, save: plan}
  - {insert: customers, save: company}
  - call: create_subscription
    args: {customer_id: cus_7000002, plan_id: '${plan.id}', seats: 701}
    refused: true
  - call: create_subscription
    args: {customer_id: '${company.id}', plan_id: '${plan.id}', seats: 701}
    result: {}
    changes:
    - {op: insert, table: subscriptions, values: {customer_id: '${company.id}', plan_id: '${plan.id}', seats: 701}}
- name: is seen by get_subscription
  origin: blueprint
  steps:
  - {insert: plans, values: {name: Pilot, seat_price: 1000}, save: plan}
  - {insert: customers, save: company}
  - call: create_subscription
    args: {customer_id: '${company.id}', plan_id: '${plan.id}', seats: 701}
    save: made
  - call: get_subscription
    args: {subscription_id: '${made.id}'}
    has: [{id: '${made.id}', customer_id: '${company.id}', plan_id: '${plan.id}', seats: 701}]
