version: 1
tool: list_pick_lists
cases:
- name: lists the pick lists
  origin: blueprint
  steps:
  - {insert: pick_lists, save: pick_list}
  - {call: list_pick_lists, has: [{id: '${pick_list.id}'}], changes: []}
- name: filters by order_id
  origin: blueprint
  steps:
  - {insert: pick_lists, values: {order_id: early-summit-597}, save: pick_list}
  - {insert: pick_lists, values: {order_id: lunar-meadow-141}, save: pick_list2}
  - call: list_pick_lists
    args: {order_id: lunar-meadow-141}
    has: [{id: '${pick_list2.id}'}]
    lacks: [{id: '${pick_list.id}'}]
- name: filters by status
  origin: blueprint
  steps:
  - {insert: pick_lists, values: {status: packed}, save: pick_list}
  - {insert: pick_lists, values: {status: reserved}, save: pick_list2}
  - call: list_pick_lists
    args: {status: reserved}
    has: [{id: '${pick_list2.id}'}]
    lacks: [{id: '${pick_list.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: pick_lists, save: pick_list}
  - {insert: pick_lists, save: pick_list2}
  - call: list_pick_lists
    args: {limit: 1}
    result: {pick_lists: [{id: '${pick_list2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: pick_lists, save: pick_list}
  - {insert: pick_lists, save: pick_list2}
  - call: list_pick_lists
    args: {limit: 1}
    save: start
    has: [{id: '${pick_list2.id}'}]
  - call: list_pick_lists
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${pick_list.id}'}]
    lacks: [{id: '${pick_list2.id}'}]
