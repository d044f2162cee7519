version: 1
tool: request_return
cases:
- name: gives the holder 14 days
  origin: independent
  steps:
  - {insert: assets, values: {status: assigned}, save: device}
  - call: request_return
    args: {asset_tag: '${device.asset_tag}'}
    changes:
    - op: update
      table: assets
      values: {status: awaiting_return, return_due_on: '2026-01-29'}
- name: refuses a device that no one holds
  origin: independent
  steps:
  - {insert: assets, values: {status: in_stock}, save: device}
  - call: request_return
    args: {asset_tag: '${device.asset_tag}'}
    refused: only an assigned
