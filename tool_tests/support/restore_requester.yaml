version: 1
tool: restore_requester
cases:
- name: restores once
  origin: independent
  steps:
  - {insert: organizations, values: {name: Acme}, save: organization}
  - insert: requesters
    values: {organization_id: '${organization.id}', name: Ada Quill, status: suspended}
    save: requester
  - {call: restore_requester, args: {requester_id: '${requester.id}'}, result: {status: active}}
  - {call: restore_requester, args: {requester_id: '${requester.id}'}, refused: not suspended}
- name: changes the contact
  origin: blueprint
  steps:
  - {insert: requesters, values: {status: suspended}, save: contact}
  - call: restore_requester
    args: {requester_id: '${contact.id}'}
    result: {id: '${contact.id}'}
    changes: [{op: update, table: requesters, values: {id: '${contact.id}', status: active}, only: [status]}]
- name: refuses keys that fit no contact
  origin: blueprint
  steps:
  - {insert: requesters, values: {status: suspended}, save: contact}
  - {call: restore_requester, args: {requester_id: req_7000001}, refused: true}
  - call: restore_requester
    args: {requester_id: '${contact.id}'}
    result: {id: '${contact.id}'}
    changes: [{op: update, table: requesters, values: {id: '${contact.id}', status: active}, only: [status]}]
- name: minds the status of the contact
  origin: blueprint
  steps:
  - {insert: requesters, values: {status: active}, save: contact}
  - {call: restore_requester, args: {requester_id: '${contact.id}'}, refused: not suspended}
  - {insert: requesters, values: {status: suspended}, save: contact2}
  - call: restore_requester
    args: {requester_id: '${contact2.id}'}
    result: {id: '${contact2.id}'}
    changes: [{op: update, table: requesters, values: {id: '${contact2.id}', status: active}, only: [status]}]
- name: is seen by search_requesters
  origin: blueprint
  steps:
  - {insert: requesters, values: {status: suspended}, save: contact}
  - {call: restore_requester, args: {requester_id: '${contact.id}'}}
  - {call: search_requesters, has: [{id: '${contact.id}', status: active}]}
