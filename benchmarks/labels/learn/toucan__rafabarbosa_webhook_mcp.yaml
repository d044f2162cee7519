version: 1
entities: {}
tools:
  send_webhook: none
