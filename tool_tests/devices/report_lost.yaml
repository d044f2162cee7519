version: 1
tool: report_lost
cases:
- name: locks the device and ends its assignment, once
  origin: independent
  steps:
  - {insert: assets, values: {status: in_stock}, save: device}
  - call: assign_device
    args: {asset_tag: '${device.asset_tag}', employee_id: EMP-1}
  - call: report_lost
    args: {asset_tag: '${device.asset_tag}'}
    changes:
    - op: update
      table: assets
      values: {status: lost, locked: true, employee_id: null}
    - {op: update, table: assignments, values: {outcome: lost}}
  - call: report_lost
    args: {asset_tag: '${device.asset_tag}'}
    refused: already lost
- name: does not lock a monitor
  origin: independent
  steps:
  - {insert: assets, values: {status: in_stock, kind: monitor}, save: device}
  - call: report_lost
    args: {asset_tag: '${device.asset_tag}'}
    result: {status: lost, locked: false}
- name: refuses a device in repair
  origin: independent
  steps:
  - {insert: assets, values: {status: in_repair}, save: device}
  - call: report_lost
    args: {asset_tag: '${device.asset_tag}'}
    refused: close_repair
