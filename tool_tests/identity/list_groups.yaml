version: 1
tool: list_groups
cases:
- name: lists the groups
  origin: blueprint
  steps:
  - {insert: groups, save: group}
  - {call: list_groups, has: [{name: '${group.name}'}], changes: []}
- name: searches by query
  origin: blueprint
  steps:
  - {insert: groups, values: {description: axolotl}, save: group}
  - {insert: groups, values: {description: narwhal}, save: group2}
  - call: list_groups
    args: {query: narwhal}
    has: [{name: '${group2.name}'}]
    lacks: [{name: '${group.name}'}]
- name: filters by kind
  origin: blueprint
  steps:
  - {insert: groups, values: {kind: application}, save: group}
  - {insert: groups, values: {kind: department}, save: group2}
  - call: list_groups
    args: {kind: department}
    has: [{name: '${group2.name}'}]
    lacks: [{name: '${group.name}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: groups, save: group}
  - {insert: groups, save: group2}
  - call: list_groups
    args: {limit: 1}
    result: {groups: [{name: '${group2.name}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: groups, save: group}
  - {insert: groups, save: group2}
  - call: list_groups
    args: {limit: 1}
    save: start
    has: [{name: '${group2.name}'}]
  - call: list_groups
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{name: '${group.name}'}]
    lacks: [{name: '${group2.name}'}]
