version: 1
entities: {device: null, notification: null, subscription: null}
tools:
  ONE_SIGNAL__ADD_DEVICE: upsert device
  ONE_SIGNAL__CREATE_PUSH_NOTIFICATION: create notification
  ONE_SIGNAL__EDIT_DEVICE: update device
  ONE_SIGNAL__VIEW_MESSAGES: list notification
  ONE_SIGNAL__CREATE_SUBSCRIPTION_BY_ALIAS: create subscription
