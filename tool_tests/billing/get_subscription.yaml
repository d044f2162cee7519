version: 1
tool: get_subscription
cases:
- name: gives the subscription
  origin: blueprint
  steps:
  - {insert: subscriptions, save: subscription}
  - call: get_subscription
    args: {subscription_id: '${subscription.id}'}
    result: {id: '${subscription.id}'}
    changes: []
- name: refuses keys that fit no subscription
  origin: blueprint
  steps:
  - {insert: subscriptions, save: subscription}
  - {call: get_subscription, args: {subscription_id: sub_7000001}, refused: true}
  - call: get_subscription
    args: {subscription_id: '${subscription.id}'}
    result: {id: '${subscription.id}'}
    changes: []
