version: 1
tool: review_return
cases:
- name: approves a request, once
  origin: independent
  steps:
  - {insert: returns, values: {status: requested}, save: request}
  - call: review_return
    args: {return_id: '${request.id}', decision: approved}
    changes: [{op: update, table: returns, values: {status: approved}}]
  - call: review_return
    args: {return_id: '${request.id}', decision: approved}
    refused: reviewed once
- name: rejects only with a note
  origin: independent
  steps:
  - {insert: returns, values: {status: requested}, save: request}
  - call: review_return
    args: {return_id: '${request.id}', decision: rejected}
    refused: note
  - call: review_return
    args: {return_id: '${request.id}', decision: rejected, note: Worn.}
    result: {status: rejected, note: Worn.}
