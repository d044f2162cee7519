version: 1
entities: {}
tools:
  echo: compute
  get-annotated-message: none
  get-env: none
  get-resource-links: none
  get-resource-reference: none
  get-structured-content: none
  get-sum: compute
  get-tiny-image: none
  gzip-file-as-resource: none
  toggle-simulated-logging: none
  toggle-subscriber-updates: none
  trigger-long-running-operation: none
  simulate-research-query: none
