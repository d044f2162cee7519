version: 1
entities: {credential: null, webhook_subscription: null}
tools:
  FACTORIAL_HR__READS_ALL_CREDENTIALS: list credential
  FACTORIAL_HR__READS_ALL_WEBHOOK_SUBSCRIPTIONS: list webhook_subscription
  FACTORIAL_HR__CREATES_A_WEBHOOK_SUBSCRIPTION: create webhook_subscription
