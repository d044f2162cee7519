version: 1
tool: list_assignments
cases:
- name: lists the assignments
  origin: blueprint
  steps:
  - {insert: assignments, save: device_assignment}
  - {call: list_assignments, has: [{id: '${device_assignment.id}'}], changes: []}
- name: filters by employee_id
  origin: blueprint
  steps:
  - insert: assignments
    values: {employee_id: early-summit-597}
    save: device_assignment
  - insert: assignments
    values: {employee_id: lunar-meadow-141}
    save: device_assignment2
  - call: list_assignments
    args: {employee_id: lunar-meadow-141}
    has: [{id: '${device_assignment2.id}'}]
    lacks: [{id: '${device_assignment.id}'}]
- name: filters by asset_tag
  origin: blueprint
  steps:
  - {insert: assets, save: device}
  - {insert: assets, save: device2}
  - insert: assignments
    values: {asset_tag: '${device2.asset_tag}'}
    save: device_assignment
  - insert: assignments
    values: {asset_tag: '${device.asset_tag}'}
    save: device_assignment2
  - call: list_assignments
    args: {asset_tag: '${device.asset_tag}'}
    has: [{id: '${device_assignment2.id}'}]
    lacks: [{id: '${device_assignment.id}'}]
- name: filters by outcome
  origin: blueprint
  steps:
  - {insert: assignments, values: {outcome: lost}, save: device_assignment}
  - {insert: assignments, values: {outcome: returned}, save: device_assignment2}
  - call: list_assignments
    args: {outcome: returned}
    has: [{id: '${device_assignment2.id}'}]
    lacks: [{id: '${device_assignment.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: assignments, save: device_assignment}
  - {insert: assignments, save: device_assignment2}
  - call: list_assignments
    args: {limit: 1}
    result: {assignments: [{id: '${device_assignment2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: assignments, save: device_assignment}
  - {insert: assignments, save: device_assignment2}
  - call: list_assignments
    args: {limit: 1}
    save: start
    has: [{id: '${device_assignment2.id}'}]
  - call: list_assignments
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${device_assignment.id}'}]
    lacks: [{id: '${device_assignment2.id}'}]
- name: refuses an unknown asset_tag
  origin: blueprint
  steps:
  - {insert: assets, save: device}
  - {insert: assets, save: device2}
  - insert: assignments
    values: {asset_tag: '${device.asset_tag}'}
    save: device_assignment
  - {call: list_assignments, args: {asset_tag: IT-7005003}, refused: true}
  - call: list_assignments
    args: {asset_tag: '${device.asset_tag}'}
    has: [{id: '${device_assignment.id}'}]
