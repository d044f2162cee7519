version: 1
tool: close_repair
cases:
- name: restocks a fixed device, once
  origin: independent
  steps:
  - {insert: assets, values: {status: in_stock}, save: device}
  - call: open_repair
    args: {asset_tag: '${device.asset_tag}', problem: No sound}
    save: repair
  - call: close_repair
    args: {repair_id: '${repair.id}', outcome: fixed, cost_cents: 12050}
    changes:
    - {op: update, table: assets, values: {status: in_stock}}
    - {op: update, table: repairs, values: {status: fixed, cost_cents: 12050}}
  - call: close_repair
    args: {repair_id: '${repair.id}', outcome: fixed, cost_cents: 12050}
    refused: already closed
- name: retires one beyond repair
  origin: independent
  steps:
  - {insert: assets, values: {status: in_stock}, save: device}
  - call: open_repair
    args: {asset_tag: '${device.asset_tag}', problem: No sound}
    save: repair
  - call: close_repair
    args: {repair_id: '${repair.id}', outcome: beyond_repair, cost_cents: 12050}
    changes:
    - {op: update, table: assets, values: {status: retired}}
    - {op: update, table: repairs, values: {status: beyond_repair}}
