version: 1
tool: open_repair
cases:
- name: takes a device out of stock, once
  origin: independent
  steps:
  - {insert: assets, values: {status: in_stock}, save: device}
  - call: open_repair
    args: {asset_tag: '${device.asset_tag}', problem: No sound}
    changes:
    - {op: update, table: assets, values: {status: in_repair}}
    - {op: insert, table: repairs, values: {status: open, problem: No sound}}
  - call: open_repair
    args: {asset_tag: '${device.asset_tag}', problem: No sound}
    refused: already in_repair
- name: refuses a device that someone holds
  origin: independent
  steps:
  - {insert: assets, values: {status: assigned}, save: device}
  - call: open_repair
    args: {asset_tag: '${device.asset_tag}', problem: No sound}
    refused: check_in_device
