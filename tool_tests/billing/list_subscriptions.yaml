version: 1
tool: list_subscriptions
cases:
- name: lists the subscriptions
  origin: blueprint
  steps:
  - {insert: subscriptions, save: subscription}
  - {call: list_subscriptions, has: [{id: '${subscription.id}'}], changes: []}
- name: filters by customer_id
  origin: blueprint
  steps:
  - {insert: customers, save: company}
  - {insert: customers, save: company2}
  - insert: subscriptions
    values: {customer_id: '${company2.id}'}
    save: subscription
  - insert: subscriptions
    values: {customer_id: '${company.id}'}
    save: subscription2
  - call: list_subscriptions
    args: {customer_id: '${company.id}'}
    has: [{id: '${subscription2.id}'}]
    lacks: [{id: '${subscription.id}'}]
- name: filters by plan_id
  origin: blueprint
  steps:
  - {insert: plans, save: plan}
  - {insert: plans, save: plan2}
  - {insert: subscriptions, values: {plan_id: '${plan2.id}'}, save: subscription}
  - {insert: subscriptions, values: {plan_id: '${plan.id}'}, save: subscription2}
  - call: list_subscriptions
    args: {plan_id: '${plan.id}'}
    has: [{id: '${subscription2.id}'}]
    lacks: [{id: '${subscription.id}'}]
- name: filters by status
  origin: blueprint
  steps:
  - {insert: subscriptions, values: {status: canceled}, save: subscription}
  - {insert: subscriptions, values: {status: active}, save: subscription2}
  - call: list_subscriptions
    args: {status: active}
    has: [{id: '${subscription2.id}'}]
    lacks: [{id: '${subscription.id}'}]
- name: filters by payment_status
  origin: blueprint
  steps:
  - {insert: subscriptions, values: {payment_status: paid}, save: subscription}
  - insert: subscriptions
    values: {payment_status: unpaid}
    save: subscription2
  - call: list_subscriptions
    args: {payment_status: unpaid}
    has: [{id: '${subscription2.id}'}]
    lacks: [{id: '${subscription.id}'}]
- name: filters by deal_id
  origin: blueprint
  steps:
  - insert: subscriptions
    values: {deal_id: early-summit-597}
    save: subscription
  - insert: subscriptions
    values: {deal_id: lunar-meadow-141}
    save: subscription2
  - call: list_subscriptions
    args: {deal_id: lunar-meadow-141}
    has: [{id: '${subscription2.id}'}]
    lacks: [{id: '${subscription.id}'}]
- name: filters by billable_by
  origin: blueprint
  steps:
  - insert: subscriptions
    values: {next_period_start: '2044-03-15'}
    save: subscription
  - insert: subscriptions
    values: {next_period_start: '2043-03-15'}
    save: subscription2
  - insert: subscriptions
    values: {next_period_start: '2042-03-15'}
    save: subscription3
  - call: list_subscriptions
    args: {billable_by: '2043-03-15'}
    has: [{id: '${subscription2.id}'}, {id: '${subscription3.id}'}]
    lacks: [{id: '${subscription.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: subscriptions, save: subscription}
  - {insert: subscriptions, save: subscription2}
  - call: list_subscriptions
    args: {limit: 1}
    result: {subscriptions: [{id: '${subscription2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: subscriptions, save: subscription}
  - {insert: subscriptions, save: subscription2}
  - call: list_subscriptions
    args: {limit: 1}
    save: start
    has: [{id: '${subscription2.id}'}]
  - call: list_subscriptions
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${subscription.id}'}]
    lacks: [{id: '${subscription2.id}'}]
- name: refuses an unknown customer_id
  origin: blueprint
  steps:
  - {insert: customers, save: company}
  - {insert: customers, save: company2}
  - insert: subscriptions
    values: {customer_id: '${company.id}'}
    save: subscription
  - {call: list_subscriptions, args: {customer_id: cus_7000003}, refused: true}
  - call: list_subscriptions
    args: {customer_id: '${company.id}'}
    has: [{id: '${subscription.id}'}]
