version: 1
tool: set_device_lock
cases:
- name: locks and unlocks a held device
  origin: independent
  steps:
  - {insert: assets, values: {status: assigned}, save: device}
  - call: set_device_lock
    args: {asset_tag: '${device.asset_tag}', locked: true}
    changes: [{op: update, table: assets, values: {locked: true}}]
  - call: set_device_lock
    args: {asset_tag: '${device.asset_tag}', locked: false}
    changes: [{op: update, table: assets, values: {locked: false}}]
- name: keeps a lost device locked
  origin: independent
  steps:
  - {insert: assets, values: {status: lost, locked: true}, save: device}
  - call: set_device_lock
    args: {asset_tag: '${device.asset_tag}', locked: false}
    refused: is lost
- name: refuses a monitor
  origin: independent
  steps:
  - {insert: assets, values: {status: assigned, kind: monitor}, save: device}
  - call: set_device_lock
    args: {asset_tag: '${device.asset_tag}', locked: true}
    refused: no lock
