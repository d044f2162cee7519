version: 1
tool: change_subscription
cases:
- name: reprices, and keeps the discount
  origin: independent
  steps:
  - {insert: customers, values: {name: Acme, net_days: 14}, save: customer}
  - {insert: subscriptions, values: {customer_id: '${customer.id}', discount_percent: 10}, save: subscription}
  - call: change_subscription
    args: {subscription_id: '${subscription.id}', plan_id: business}
    refused: at least 10 seats
  - call: change_subscription
    args: {subscription_id: '${subscription.id}', plan_id: business, seats: 10}
    result: {monthly_total: 44100}
- name: leaves a canceled subscription alone
  origin: independent
  steps:
  - {insert: customers, values: {name: Acme, net_days: 14}, save: customer}
  - {insert: subscriptions, values: {customer_id: '${customer.id}', status: canceled}, save: subscription}
  - {call: change_subscription, args: {subscription_id: '${subscription.id}', seats: 9}, refused: is canceled}
- name: refuses an id that names nothing
  origin: independent
  steps:
  - {insert: customers, values: {name: Acme, net_days: 14}, save: customer}
  - {insert: subscriptions, values: {customer_id: '${customer.id}', seats: 5}, save: subscription}
  - call: change_subscription
    args: {subscription_id: '${subscription.id}', plan_id: plan_999}
    refused: plan_999
- name: refuses keys that fit no subscription
  origin: blueprint
  steps:
  - {insert: subscriptions, values: {status: active}, save: subscription}
  - {call: change_subscription, args: {subscription_id: sub_7000001}, refused: true}
  - call: change_subscription
    args: {subscription_id: '${subscription.id}'}
    result: {id: '${subscription.id}'}
- name: minds the status of the subscription
  origin: blueprint
  steps:
  - {insert: subscriptions, values: {status: canceled}, save: subscription}
  - {call: change_subscription, args: {subscription_id: '${subscription.id}'}, refused: canceled}
  - {insert: subscriptions, values: {status: active}, save: subscription2}
  - call: change_subscription
    args: {subscription_id: '${subscription2.id}'}
    result: {id: '${subscription2.id}'}
- name: is seen by get_subscription
  origin: blueprint
  steps:
  - {insert: plans, values: {name: Pilot, seat_price: 1000}, save: plan}
  - {insert: subscriptions, values: {status: active}, save: subscription}
  - {call: change_subscription, args: {subscription_id: '${subscription.id}', plan_id: '${plan.id}'}}
  - call: get_subscription
    args: {subscription_id: '${subscription.id}'}
    has: [{id: '${subscription.id}', plan_id: '${plan.id}'}]
