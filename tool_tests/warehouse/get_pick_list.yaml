version: 1
tool: get_pick_list
cases:
- name: gives the pick list
  origin: blueprint
  steps:
  - {insert: pick_lists, save: pick_list}
  - insert: pick_lines
    values: {pick_list_id: '${pick_list.id}'}
    save: pick_line
  - call: get_pick_list
    args: {pick_list_id: '${pick_list.id}'}
    result: {id: '${pick_list.id}'}
    has: [{pick_lines: [{id: '${pick_line.id}'}]}]
    changes: []
- name: refuses keys that fit no pick list
  origin: blueprint
  steps:
  - {insert: pick_lists, save: pick_list}
  - insert: pick_lines
    values: {pick_list_id: '${pick_list.id}'}
    save: pick_line
  - {call: get_pick_list, args: {pick_list_id: PICK-7003002}, refused: true}
  - call: get_pick_list
    args: {pick_list_id: '${pick_list.id}'}
    result: {id: '${pick_list.id}'}
    has: [{pick_lines: [{id: '${pick_line.id}'}]}]
    changes: []
