version: 1
tool: mark_return_received
cases:
- name: receives an approved return, once
  origin: independent
  steps:
  - {insert: returns, values: {status: approved}, save: request}
  - call: mark_return_received
    args: {return_id: '${request.id}'}
    changes: [{op: update, table: returns, values: {status: received}}]
  - call: mark_return_received
    args: {return_id: '${request.id}'}
    refused: already received
- name: refuses a return that was not reviewed
  origin: independent
  steps:
  - {insert: returns, values: {status: requested}, save: request}
  - call: mark_return_received
    args: {return_id: '${request.id}'}
    refused: review_return
