version: 1
tool: get_account
cases:
- name: gives the company
  origin: blueprint
  steps:
  - {insert: accounts, save: company}
  - {insert: contacts, values: {account_id: '${company.id}'}, save: contact}
  - {insert: deals, values: {account_id: '${company.id}'}, save: deal}
  - call: get_account
    args: {account_id: '${company.id}'}
    result: {id: '${company.id}'}
    has: [{contacts: [{id: '${contact.id}'}]}, {deals: [{id: '${deal.id}'}]}]
    changes: []
- name: refuses keys that fit no company
  origin: blueprint
  steps:
  - {insert: accounts, save: company}
  - {insert: contacts, values: {account_id: '${company.id}'}, save: contact}
  - {insert: deals, values: {account_id: '${company.id}'}, save: deal}
  - {call: get_account, args: {account_id: acct_7000003}, refused: true}
  - call: get_account
    args: {account_id: '${company.id}'}
    result: {id: '${company.id}'}
    has: [{contacts: [{id: '${contact.id}'}]}, {deals: [{id: '${deal.id}'}]}]
    changes: []
