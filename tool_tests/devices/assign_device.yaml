version: 1
tool: assign_device
cases:
- name: issues a device from stock, once
  origin: independent
  steps:
  - {insert: assets, values: {status: in_stock}, save: device}
  - call: assign_device
    args: {asset_tag: '${device.asset_tag}', employee_id: EMP-1}
    changes:
    - op: update
      table: assets
      values: {status: assigned, employee_id: EMP-1}
    - op: insert
      table: assignments
      values: {employee_id: EMP-1, asset_tag: '${device.asset_tag}'}
  - call: assign_device
    args: {asset_tag: '${device.asset_tag}', employee_id: EMP-1}
    refused: Find one in stock
- name: allows one of each kind, until it is recalled
  origin: independent
  steps:
  - {insert: assets, values: {status: in_stock}, save: device}
  - {insert: assets, values: {status: in_stock}, save: spare}
  - {insert: assets, values: {status: in_stock, kind: phone}, save: phone}
  - call: assign_device
    args: {asset_tag: '${device.asset_tag}', employee_id: EMP-1}
  - call: assign_device
    args: {asset_tag: '${phone.asset_tag}', employee_id: EMP-1}
  - call: assign_device
    args: {asset_tag: '${spare.asset_tag}', employee_id: EMP-1}
    refused: already has the laptop
  - {call: request_return, args: {asset_tag: '${device.asset_tag}'}}
  - call: assign_device
    args: {asset_tag: '${spare.asset_tag}', employee_id: EMP-1}
    result: {status: assigned}
