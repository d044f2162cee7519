version: 1
tool: search_organizations
cases:
- name: lists the organizations
  origin: blueprint
  steps:
  - {insert: organizations, save: company}
  - {call: search_organizations, has: [{id: '${company.id}'}], changes: []}
- name: searches by query
  origin: blueprint
  steps:
  - {insert: organizations, values: {name: axolotl}, save: company}
  - {insert: organizations, values: {name: narwhal}, save: company2}
  - call: search_organizations
    args: {query: narwhal}
    has: [{id: '${company2.id}'}]
    lacks: [{id: '${company.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: organizations, save: company}
  - {insert: organizations, save: company2}
  - call: search_organizations
    args: {limit: 1}
    result: {organizations: [{id: '${company2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: organizations, save: company}
  - {insert: organizations, save: company2}
  - call: search_organizations
    args: {limit: 1}
    save: start
    has: [{id: '${company2.id}'}]
  - call: search_organizations
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${company.id}'}]
    lacks: [{id: '${company2.id}'}]
