version: 1
tool: list_models
cases:
- name: lists the models
  origin: blueprint
  steps:
  - {insert: models, save: device_model}
  - {call: list_models, has: [{code: '${device_model.code}'}], changes: []}
- name: filters by kind
  origin: blueprint
  steps:
  - {insert: models, values: {kind: phone}, save: device_model}
  - {insert: models, values: {kind: laptop}, save: device_model2}
  - call: list_models
    args: {kind: laptop}
    has: [{code: '${device_model2.code}'}]
    lacks: [{code: '${device_model.code}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: models, save: device_model}
  - {insert: models, save: device_model2}
  - call: list_models
    args: {limit: 1}
    result: {models: [{code: '${device_model2.code}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: models, save: device_model}
  - {insert: models, save: device_model2}
  - call: list_models
    args: {limit: 1}
    save: start
    has: [{code: '${device_model2.code}'}]
  - call: list_models
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{code: '${device_model.code}'}]
    lacks: [{code: '${device_model2.code}'}]
