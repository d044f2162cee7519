version: 1
tool: cancel_subscription
cases:
- name: ends billing for good, and leaves open invoices due
  origin: independent
  steps:
  - {insert: customers, values: {name: Acme, net_days: 14}, save: customer}
  - {insert: subscriptions, values: {customer_id: '${customer.id}', seats: 5}, save: subscription}
  - insert: invoices
    values:
      customer_id: ${customer.id}
      subscription_id: ${subscription.id}
      status: open
      total: 900
      amount_due: 900
    save: invoice
  - call: cancel_subscription
    args: {subscription_id: '${subscription.id}', reason: unused}
    result: {status: canceled, cancel_reason: unused, next_period_start: null}
  - {call: get_invoice, args: {invoice_id: '${invoice.id}'}, result: {status: open, amount_due: 900}}
  - call: cancel_subscription
    args: {subscription_id: '${subscription.id}', reason: unused}
    refused: is canceled
- name: changes the subscription
  origin: blueprint
  steps:
  - {insert: subscriptions, values: {status: active}, save: subscription}
  - call: cancel_subscription
    args: {subscription_id: '${subscription.id}', reason: too_expensive}
    result: {id: '${subscription.id}'}
    lacks: [{canceled_at: null}]
    changes:
    - {op: update, table: subscriptions, values: {id: '${subscription.id}', status: canceled, cancel_reason: too_expensive}, only: [status, cancel_reason, canceled_at]}
- name: refuses keys that fit no subscription
  origin: blueprint
  steps:
  - {insert: subscriptions, values: {status: active}, save: subscription}
  - {call: cancel_subscription, args: {subscription_id: sub_7000001, reason: too_expensive}, refused: true}
  - call: cancel_subscription
    args: {subscription_id: '${subscription.id}', reason: too_expensive}
    result: {id: '${subscription.id}'}
    lacks: [{canceled_at: null}]
    changes:
    - {op: update, table: subscriptions, values: {id: '${subscription.id}', status: canceled, cancel_reason: too_expensive}, only: [status, cancel_reason, canceled_at]}
- name: minds the status of the subscription
  origin: blueprint
  steps:
  - {insert: subscriptions, values: {status: canceled}, save: subscription}
  - call: cancel_subscription
    args: {subscription_id: '${subscription.id}', reason: too_expensive}
    refused: canceled
  - {insert: subscriptions, values: {status: active}, save: subscription2}
  - call: cancel_subscription
    args: {subscription_id: '${subscription2.id}', reason: switched_vendor}
    result: {id: '${subscription2.id}'}
    lacks: [{canceled_at: null}]
    changes:
    - {op: update, table: subscriptions, values: {id: '${subscription2.id}', status: canceled, cancel_reason: switched_vendor}, only: [status, cancel_reason, canceled_at]}
- name: is seen by get_subscription
  origin: blueprint
  steps:
  - {insert: subscriptions, values: {status: active}, save: subscription}
  - {call: cancel_subscription, args: {subscription_id: '${subscription.id}', reason: too_expensive}}
  - call: get_subscription
    args: {subscription_id: '${subscription.id}'}
    has: [{id: '${subscription.id}', status: canceled, cancel_reason: too_expensive}]
