version: 1
tool: suspend_requester
cases:
- name: suspends once
  origin: independent
  steps:
  - {insert: organizations, values: {name: Acme}, save: organization}
  - insert: requesters
    values: {organization_id: '${organization.id}', name: Ada Quill, status: active}
    save: requester
  - {call: suspend_requester, args: {requester_id: '${requester.id}'}, result: {status: suspended}}
  - {call: suspend_requester, args: {requester_id: '${requester.id}'}, refused: already suspended}
- name: changes the contact
  origin: blueprint
  steps:
  - {insert: requesters, values: {status: active}, save: contact}
  - call: suspend_requester
    args: {requester_id: '${contact.id}'}
    result: {id: '${contact.id}'}
    changes:
    - {op: update, table: requesters, values: {id: '${contact.id}', status: suspended}, only: [status]}
- name: refuses keys that fit no contact
  origin: blueprint
  steps:
  - {insert: requesters, values: {status: active}, save: contact}
  - {call: suspend_requester, args: {requester_id: req_7000001}, refused: true}
  - call: suspend_requester
    args: {requester_id: '${contact.id}'}
    result: {id: '${contact.id}'}
    changes:
    - {op: update, table: requesters, values: {id: '${contact.id}', status: suspended}, only: [status]}
- name: minds the status of the contact
  origin: blueprint
  steps:
  - {insert: requesters, values: {status: suspended}, save: contact}
  - {call: suspend_requester, args: {requester_id: '${contact.id}'}, refused: suspended}
  - {insert: requesters, values: {status: active}, save: contact2}
  - call: suspend_requester
    args: {requester_id: '${contact2.id}'}
    result: {id: '${contact2.id}'}
    changes:
    - {op: update, table: requesters, values: {id: '${contact2.id}', status: suspended}, only: [status]}
- name: is seen by search_requesters
  origin: blueprint
  steps:
  - {insert: requesters, values: {status: active}, save: contact}
  - {call: suspend_requester, args: {requester_id: '${contact.id}'}}
  - {call: search_requesters, has: [{id: '${contact.id}', status: suspended}]}
