version: 1
tool: retire_device
cases:
- name: writes off a lost device, once
  origin: independent
  steps:
  - {insert: assets, values: {status: lost}, save: device}
  - call: retire_device
    args: {asset_tag: '${device.asset_tag}'}
    changes: [{op: update, table: assets, values: {status: retired}}]
  - call: retire_device
    args: {asset_tag: '${device.asset_tag}'}
    refused: already retired
- name: refuses a device that someone holds
  origin: independent
  steps:
  - {insert: assets, values: {status: assigned}, save: device}
  - call: retire_device
    args: {asset_tag: '${device.asset_tag}'}
    refused: check_in_device
