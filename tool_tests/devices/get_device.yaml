version: 1
tool: get_device
cases:
- name: gives the device
  origin: blueprint
  steps:
  - {insert: assets, save: device}
  - insert: assignments
    values: {asset_tag: '${device.asset_tag}'}
    save: device_assignment
  - {insert: repairs, values: {asset_tag: '${device.asset_tag}'}, save: repair}
  - call: get_device
    args: {asset_tag: '${device.asset_tag}'}
    result: {asset_tag: '${device.asset_tag}'}
    has:
    - {assignments: [{id: '${device_assignment.id}'}]}
    - {repairs: [{id: '${repair.id}'}]}
    changes: []
- name: refuses keys that fit no device
  origin: blueprint
  steps:
  - {insert: assets, save: device}
  - insert: assignments
    values: {asset_tag: '${device.asset_tag}'}
    save: device_assignment
  - {insert: repairs, values: {asset_tag: '${device.asset_tag}'}, save: repair}
  - {call: get_device, args: {asset_tag: IT-7005003}, refused: true}
  - call: get_device
    args: {asset_tag: '${device.asset_tag}'}
    result: {asset_tag: '${device.asset_tag}'}
    has:
    - {assignments: [{id: '${device_assignment.id}'}]}
    - {repairs: [{id: '${repair.id}'}]}
    changes: []
