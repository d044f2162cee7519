version: 1
tool: list_notes
cases:
- name: lists the notes
  origin: blueprint
  steps:
  - {insert: notes, save: note}
  - {call: list_notes, has: [{id: '${note.id}'}], changes: []}
- name: filters by account_id
  origin: blueprint
  steps:
  - {insert: accounts, save: company}
  - {insert: accounts, save: company2}
  - {insert: notes, values: {account_id: '${company2.id}'}, save: note}
  - {insert: notes, values: {account_id: '${company.id}'}, save: note2}
  - call: list_notes
    args: {account_id: '${company.id}'}
    has: [{id: '${note2.id}'}]
    lacks: [{id: '${note.id}'}]
- name: searches by query
  origin: blueprint
  steps:
  - {insert: notes, values: {body: axolotl}, save: note}
  - {insert: notes, values: {body: narwhal}, save: note2}
  - call: list_notes
    args: {query: narwhal}
    has: [{id: '${note2.id}'}]
    lacks: [{id: '${note.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: notes, save: note}
  - {insert: notes, save: note2}
  - call: list_notes
    args: {limit: 1}
    result: {notes: [{id: '${note2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: notes, save: note}
  - {insert: notes, save: note2}
  - call: list_notes
    args: {limit: 1}
    save: start
    has: [{id: '${note2.id}'}]
  - call: list_notes
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${note.id}'}]
    lacks: [{id: '${note2.id}'}]
- name: refuses an unknown account_id
  origin: blueprint
  steps:
  - {insert: accounts, save: company}
  - {insert: accounts, save: company2}
  - {insert: notes, values: {account_id: '${company.id}'}, save: note}
  - {call: list_notes, args: {account_id: acct_7000003}, refused: true}
  - call: list_notes
    args: {account_id: '${company.id}'}
    has: [{id: '${note.id}'}]
