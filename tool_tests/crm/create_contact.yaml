version: 1
tool: create_contact
cases:
- name: keeps one contact for an address, whatever its case
  origin: independent
  steps:
  - {insert: users, values: {name: Rae Moss}, save: rep}
  - {insert: accounts, values: {name: Acme, owner_id: '${rep.id}'}, save: account}
  - call: create_contact
    args: {account_id: '${account.id}', name: Ada Quill, email: Ada@Acme.example.com}
    result: {email: ada@acme.example.com, status: active, account: Acme}
  - call: create_contact
    args: {account_id: '${account.id}', name: Ada Again, email: ADA@acme.example.com}
    refused: true
- name: refuses what is not an address
  origin: independent
  steps:
  - {insert: users, values: {name: Rae Moss}, save: rep}
  - {insert: accounts, values: {name: Acme, owner_id: '${rep.id}'}, save: account}
  - call: create_contact
    args: {account_id: '${account.id}', name: Ada Quill, email: Ada Quill}
    refused: not an email address
- name: stores the contact
  origin: blueprint
  steps:
  - {insert: accounts, save: company}
  - call: create_contact
    args:
      account_id: ${company.id}
      name: calm-canyon-733
      email: golden.willow37@example.com
      job_title: lunar-harbor-588
      phone: '+12025550115'
    result: {}
    changes:
    - {op: insert, table: contacts, values: {account_id: '${company.id}', name: calm-canyon-733, email: golden.willow37@example.com, job_title: lunar-harbor-588, phone: '+12025550115'}}
- name: needs only the required arguments
  origin: blueprint
  steps:
  - {insert: accounts, save: company}
  - call: create_contact
    args: {account_id: '${company.id}', name: lunar-harbor-588, email: lunar.meadow15@example.com}
    result: {}
    changes:
    - {op: insert, table: contacts, values: {account_id: '${company.id}', name: lunar-harbor-588, email: lunar.meadow15@example.com}}
- name: refuses a duplicate
  origin: blueprint
  steps:
  - {insert: accounts, save: company}
  - call: create_contact
    args:
      account_id: ${company.id}
      name: calm-canyon-733
      email: golden.willow37@example.com
      job_title: lunar-harbor-588
      phone: '+12025550115'
    result: {}
    changes:
    - {op: insert, table: contacts, values: {account_id: '${company.id}', name: calm-canyon-733, email: golden.willow37@example.com, job_title: lunar-harbor-588, phone: '+12025550115'}}
  - call: create_contact
    args:
      account_id: ${company.id}
      name: calm-canyon-733
      email: golden.willow37@example.com
      job_title: lunar-harbor-588
      phone: '+12025550115'
    refused: true
- name: refuses an unknown account_id
  origin: blueprint
  steps:
  - {insert: accounts, save: company}
  - call: create_contact
    args: {account_id: acct_7000001, name: lunar-harbor-588, email: lunar.meadow15@example.com}
    refused: true
  - call: create_contact
    args: {account_id: '${company.id}', name: lunar-harbor-588, email: lunar.meadow15@example.com}
    result: {}
    changes:
    - {op: insert, table: contacts, values: {account_id: '${company.id}', name: lunar-harbor-588, email: lunar.meadow15@example.com}}
- name: is seen by search_contacts
  origin: blueprint
  steps:
  - {insert: accounts, save: company}
  - call: create_contact
    args: {account_id: '${company.id}', name: lunar-harbor-588, email: lunar.meadow15@example.com}
    save: made
  - call: search_contacts
    has:
    - {id: '${made.id}', account_id: '${company.id}', name: lunar-harbor-588, email: lunar.meadow15@example.com}
