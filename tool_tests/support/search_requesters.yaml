version: 1
tool: search_requesters
cases:
- name: lists the requesters
  origin: blueprint
  steps:
  - {insert: requesters, save: contact}
  - {call: search_requesters, has: [{id: '${contact.id}'}], changes: []}
- name: searches by query
  origin: blueprint
  steps:
  - {insert: requesters, values: {name: axolotl}, save: contact}
  - {insert: requesters, values: {name: narwhal}, save: contact2}
  - call: search_requesters
    args: {query: narwhal}
    has: [{id: '${contact2.id}'}]
    lacks: [{id: '${contact.id}'}]
- name: filters by organization_id
  origin: blueprint
  steps:
  - {insert: organizations, save: company}
  - {insert: organizations, save: company2}
  - insert: requesters
    values: {organization_id: '${company2.id}'}
    save: contact
  - insert: requesters
    values: {organization_id: '${company.id}'}
    save: contact2
  - call: search_requesters
    args: {organization_id: '${company.id}'}
    has: [{id: '${contact2.id}'}]
    lacks: [{id: '${contact.id}'}]
- name: filters by status
  origin: blueprint
  steps:
  - {insert: requesters, values: {status: suspended}, save: contact}
  - {insert: requesters, values: {status: active}, save: contact2}
  - call: search_requesters
    args: {status: active}
    has: [{id: '${contact2.id}'}]
    lacks: [{id: '${contact.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: requesters, save: contact}
  - {insert: requesters, save: contact2}
  - call: search_requesters
    args: {limit: 1}
    result: {requesters: [{id: '${contact2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: requesters, save: contact}
  - {insert: requesters, save: contact2}
  - call: search_requesters
    args: {limit: 1}
    save: start
    has: [{id: '${contact2.id}'}]
  - call: search_requesters
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${contact.id}'}]
    lacks: [{id: '${contact2.id}'}]
- name: refuses an unknown organization_id
  origin: blueprint
  steps:
  - {insert: organizations, save: company}
  - {insert: organizations, save: company2}
  - insert: requesters
    values: {organization_id: '${company.id}'}
    save: contact
  - {call: search_requesters, args: {organization_id: org_7000003}, refused: true}
  - call: search_requesters
    args: {organization_id: '${company.id}'}
    has: [{id: '${contact.id}'}]
