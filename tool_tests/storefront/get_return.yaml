version: 1
tool: get_return
cases:
- name: gives the return
  origin: blueprint
  steps:
  - {insert: returns, save: return_row}
  - call: get_return
    args: {return_id: '${return_row.id}'}
    result: {id: '${return_row.id}'}
    changes: []
- name: refuses keys that fit no return
  origin: blueprint
  steps:
  - {insert: returns, save: return_row}
  - {call: get_return, args: {return_id: RMA-7000501}, refused: true}
  - call: get_return
    args: {return_id: '${return_row.id}'}
    result: {id: '${return_row.id}'}
    changes: []
