version: 1
entities: {}
tools:
  run-lighthouse: none
  take-screenshot: none
