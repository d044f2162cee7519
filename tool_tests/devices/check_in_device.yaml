version: 1
tool: check_in_device
cases:
- name: ends the assignment and wipes the device, once
  origin: independent
  steps:
  - insert: assets
    values: {status: in_stock, encrypted: true, locked: true}
    save: device
  - call: assign_device
    args: {asset_tag: '${device.asset_tag}', employee_id: EMP-1}
  - {call: request_return, args: {asset_tag: '${device.asset_tag}'}}
  - call: check_in_device
    args: {asset_tag: '${device.asset_tag}'}
    changes:
    - op: update
      table: assets
      values:
        status: in_stock
        employee_id: null
        return_due_on: null
        encrypted: false
        locked: false
    - {op: update, table: assignments, values: {outcome: returned}}
  - call: check_in_device
    args: {asset_tag: '${device.asset_tag}'}
    refused: already in_stock
- name: restocks a lost device, and keeps its history
  origin: independent
  steps:
  - {insert: assets, values: {status: in_stock}, save: device}
  - call: assign_device
    args: {asset_tag: '${device.asset_tag}', employee_id: EMP-1}
  - {call: report_lost, args: {asset_tag: '${device.asset_tag}'}}
  - call: check_in_device
    args: {asset_tag: '${device.asset_tag}'}
    changes: [{op: update, table: assets, values: {status: in_stock, locked: false}}]
- name: refuses a device in repair
  origin: independent
  steps:
  - {insert: assets, values: {status: in_repair}, save: device}
  - call: check_in_device
    args: {asset_tag: '${device.asset_tag}'}
    refused: close_repair
