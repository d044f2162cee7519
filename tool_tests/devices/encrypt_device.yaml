version: 1
tool: encrypt_device
cases:
- name: encrypts a laptop
  origin: independent
  steps:
  - {insert: assets, values: {status: assigned}, save: device}
  - call: encrypt_device
    args: {asset_tag: '${device.asset_tag}'}
    changes: [{op: update, table: assets, values: {encrypted: true}}]
- name: refuses a monitor
  origin: independent
  steps:
  - {insert: assets, values: {status: in_stock, kind: monitor}, save: device}
  - call: encrypt_device
    args: {asset_tag: '${device.asset_tag}'}
    refused: monitor
- name: refuses a lost device
  origin: independent
  steps:
  - {insert: assets, values: {status: lost}, save: device}
  - call: encrypt_device
    args: {asset_tag: '${device.asset_tag}'}
    refused: cannot be reached
