version: 1
tool: list_devices
cases:
- name: lists the assets
  origin: blueprint
  steps:
  - {insert: assets, save: device}
  - {call: list_devices, has: [{asset_tag: '${device.asset_tag}'}], changes: []}
- name: filters by employee_id
  origin: blueprint
  steps:
  - {insert: assets, values: {employee_id: early-summit-597}, save: device}
  - {insert: assets, values: {employee_id: lunar-meadow-141}, save: device2}
  - call: list_devices
    args: {employee_id: lunar-meadow-141}
    has: [{asset_tag: '${device2.asset_tag}'}]
    lacks: [{asset_tag: '${device.asset_tag}'}]
- name: filters by status
  origin: blueprint
  steps:
  - {insert: assets, values: {status: assigned}, save: device}
  - {insert: assets, values: {status: in_stock}, save: device2}
  - call: list_devices
    args: {status: in_stock}
    has: [{asset_tag: '${device2.asset_tag}'}]
    lacks: [{asset_tag: '${device.asset_tag}'}]
- name: filters by kind
  origin: blueprint
  steps:
  - {insert: assets, values: {kind: phone}, save: device}
  - {insert: assets, values: {kind: laptop}, save: device2}
  - call: list_devices
    args: {kind: laptop}
    has: [{asset_tag: '${device2.asset_tag}'}]
    lacks: [{asset_tag: '${device.asset_tag}'}]
- name: filters by model_code
  origin: blueprint
  steps:
  - {insert: models, save: device_model}
  - {insert: models, save: device_model2}
  - {insert: assets, values: {model_code: '${device_model2.code}'}, save: device}
  - {insert: assets, values: {model_code: '${device_model.code}'}, save: device2}
  - call: list_devices
    args: {model_code: '${device_model.code}'}
    has: [{asset_tag: '${device2.asset_tag}'}]
    lacks: [{asset_tag: '${device.asset_tag}'}]
- name: filters by encrypted
  origin: blueprint
  steps:
  - {insert: assets, values: {encrypted: false}, save: device}
  - {insert: assets, values: {encrypted: true}, save: device2}
  - call: list_devices
    args: {encrypted: true}
    has: [{asset_tag: '${device2.asset_tag}'}]
    lacks: [{asset_tag: '${device.asset_tag}'}]
- name: filters by due_before
  origin: blueprint
  steps:
  - {insert: assets, values: {return_due_on: '2043-03-15'}, save: device}
  - {insert: assets, values: {return_due_on: '2042-03-15'}, save: device2}
  - call: list_devices
    args: {due_before: '2043-03-15'}
    has: [{asset_tag: '${device2.asset_tag}'}]
    lacks: [{asset_tag: '${device.asset_tag}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: assets, save: device}
  - {insert: assets, save: device2}
  - call: list_devices
    args: {limit: 1}
    result: {assets: [{asset_tag: '${device2.asset_tag}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: assets, save: device}
  - {insert: assets, save: device2}
  - call: list_devices
    args: {limit: 1}
    save: start
    has: [{asset_tag: '${device2.asset_tag}'}]
  - call: list_devices
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{asset_tag: '${device.asset_tag}'}]
    lacks: [{asset_tag: '${device2.asset_tag}'}]
- name: refuses an unknown model_code
  origin: blueprint
  steps:
  - {insert: models, save: device_model}
  - {insert: models, save: device_model2}
  - {insert: assets, values: {model_code: '${device_model.code}'}, save: device}
  - {call: list_devices, args: {model_code: model-7000003}, refused: true}
  - call: list_devices
    args: {model_code: '${device_model.code}'}
    has: [{asset_tag: '${device.asset_tag}'}]
