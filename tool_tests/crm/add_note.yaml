version: 1
tool: add_note
cases:
- name: stores the note
  origin: blueprint
  steps:
  - {insert: accounts, save: company}
  - call: add_note
    args: {account_id: '${company.id}', body: lunar-meadow-141}
    result: {}
    changes:
    - op: insert
      table: notes
      values: {account_id: '${company.id}', body: lunar-meadow-141}
- name: makes a new note each time
  origin: blueprint
  steps:
  - {insert: accounts, save: company}
  - call: add_note
    args: {account_id: '${company.id}', body: lunar-meadow-141}
    result: {}
    changes:
    - op: insert
      table: notes
      values: {account_id: '${company.id}', body: lunar-meadow-141}
  - {insert: accounts, save: company2}
  - call: add_note
    args: {account_id: '${company2.id}', body: early-summit-597}
    result: {}
    changes:
    - op: insert
      table: notes
      values: {account_id: '${company2.id}', body: early-summit-597}
- name: refuses an unknown account_id
  origin: blueprint
  steps:
  - {insert: accounts, save: company}
  - call: add_note
    args: {account_id: acct_7000001, body: lunar-meadow-141}
    refused: true
  - call: add_note
    args: {account_id: '${company.id}', body: lunar-meadow-141}
    result: {}
    changes:
    - op: insert
      table: notes
      values: {account_id: '${company.id}', body: lunar-meadow-141}
- name: is seen by list_notes
  origin: blueprint
  steps:
  - {insert: accounts, save: company}
  - call: add_note
    args: {account_id: '${company.id}', body: lunar-meadow-141}
    save: made
  - call: list_notes
    has: [{id: '${made.id}', account_id: '${company.id}', body: lunar-meadow-141}]
