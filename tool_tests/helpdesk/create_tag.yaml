version: 1
tool: create_tag
cases:
- name: stores the tag
  origin: blueprint
  steps:
  - call: create_tag
    args: {name: lunar-meadow-141, color: gray}
    result: {}
    changes:
    - {op: insert, table: tags, values: {name: lunar-meadow-141, color: gray}}
- name: needs only the required arguments
  origin: blueprint
  steps:
  - call: create_tag
    args: {name: lunar-meadow-141}
    result: {}
    changes: [{op: insert, table: tags, values: {name: lunar-meadow-141}}]
- name: makes a new tag each time
  origin: blueprint
  steps:
  - call: create_tag
    args: {name: lunar-meadow-141}
    result: {}
    changes: [{op: insert, table: tags, values: {name: lunar-meadow-141}}]
  - call: create_tag
    args: {name: early-summit-597}
    result: {}
    changes: [{op: insert, table: tags, values: {name: early-summit-597}}]
- name: is seen by list_tags
  origin: blueprint
  steps:
  - {call: create_tag, args: {name: lunar-meadow-141}, save: made}
  - {call: list_tags, has: [{id: '${made.id}', name: lunar-meadow-141}]}
