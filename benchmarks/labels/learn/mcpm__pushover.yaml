version: 1
entities: {notification: null}
tools:
  send: create notification
