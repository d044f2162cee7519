version: 1
tool: list_repairs
cases:
- name: lists the repairs
  origin: blueprint
  steps:
  - {insert: repairs, save: repair}
  - {call: list_repairs, has: [{id: '${repair.id}'}], changes: []}
- name: filters by asset_tag
  origin: blueprint
  steps:
  - {insert: assets, save: device}
  - {insert: assets, save: device2}
  - {insert: repairs, values: {asset_tag: '${device2.asset_tag}'}, save: repair}
  - {insert: repairs, values: {asset_tag: '${device.asset_tag}'}, save: repair2}
  - call: list_repairs
    args: {asset_tag: '${device.asset_tag}'}
    has: [{id: '${repair2.id}'}]
    lacks: [{id: '${repair.id}'}]
- name: filters by status
  origin: blueprint
  steps:
  - {insert: repairs, values: {status: fixed}, save: repair}
  - {insert: repairs, values: {status: open}, save: repair2}
  - call: list_repairs
    args: {status: open}
    has: [{id: '${repair2.id}'}]
    lacks: [{id: '${repair.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: repairs, save: repair}
  - {insert: repairs, save: repair2}
  - call: list_repairs
    args: {limit: 1}
    result: {repairs: [{id: '${repair2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: repairs, save: repair}
  - {insert: repairs, save: repair2}
  - call: list_repairs
    args: {limit: 1}
    save: start
    has: [{id: '${repair2.id}'}]
  - call: list_repairs
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${repair.id}'}]
    lacks: [{id: '${repair2.id}'}]
- name: refuses an unknown asset_tag
  origin: blueprint
  steps:
  - {insert: assets, save: device}
  - {insert: assets, save: device2}
  - {insert: repairs, values: {asset_tag: '${device.asset_tag}'}, save: repair}
  - {call: list_repairs, args: {asset_tag: IT-7005003}, refused: true}
  - call: list_repairs
    args: {asset_tag: '${device.asset_tag}'}
    has: [{id: '${repair.id}'}]
