version: 1
entities: {index: null, document: index, setting: index, task: null, key: null}
tools:
  get-connection-settings: none
  update-connection-settings: none
  health-check: none
  get-version: none
  get-stats: lookup
  create-index: create index
  list-indexes: list index
  get-documents: list document
  add-documents: create document
  get-settings: get setting
  update-settings: update setting
  search: list document
  get-task: get task
  get-tasks: list task
  cancel-tasks: transition task
  get-keys: list key
  create-key: create key
  delete-key: delete key
  get-health-status: none
  get-index-metrics: lookup
  get-system-info: none
