version: 1
tool: search_contacts
cases:
- name: lists the contacts
  origin: blueprint
  steps:
  - {insert: contacts, save: contact}
  - {call: search_contacts, has: [{id: '${contact.id}'}], changes: []}
- name: searches by query
  origin: blueprint
  steps:
  - {insert: contacts, values: {name: axolotl}, save: contact}
  - {insert: contacts, values: {name: narwhal}, save: contact2}
  - call: search_contacts
    args: {query: narwhal}
    has: [{id: '${contact2.id}'}]
    lacks: [{id: '${contact.id}'}]
- name: filters by account_id
  origin: blueprint
  steps:
  - {insert: accounts, save: company}
  - {insert: accounts, save: company2}
  - {insert: contacts, values: {account_id: '${company2.id}'}, save: contact}
  - {insert: contacts, values: {account_id: '${company.id}'}, save: contact2}
  - call: search_contacts
    args: {account_id: '${company.id}'}
    has: [{id: '${contact2.id}'}]
    lacks: [{id: '${contact.id}'}]
- name: filters by status
  origin: blueprint
  steps:
  - {insert: contacts, values: {status: departed}, save: contact}
  - {insert: contacts, values: {status: active}, save: contact2}
  - call: search_contacts
    args: {status: active}
    has: [{id: '${contact2.id}'}]
    lacks: [{id: '${contact.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: contacts, save: contact}
  - {insert: contacts, save: contact2}
  - call: search_contacts
    args: {limit: 1}
    result: {contacts: [{id: '${contact2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: contacts, save: contact}
  - {insert: contacts, save: contact2}
  - call: search_contacts
    args: {limit: 1}
    save: start
    has: [{id: '${contact2.id}'}]
  - call: search_contacts
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${contact.id}'}]
    lacks: [{id: '${contact2.id}'}]
- name: refuses an unknown account_id
  origin: blueprint
  steps:
  - {insert: accounts, save: company}
  - {insert: accounts, save: company2}
  - {insert: contacts, values: {account_id: '${company.id}'}, save: contact}
  - {call: search_contacts, args: {account_id: acct_7000003}, refused: true}
  - call: search_contacts
    args: {account_id: '${company.id}'}
    has: [{id: '${contact.id}'}]
