version: 1
entities: {}
tools:
  playwright-ui-test: none
