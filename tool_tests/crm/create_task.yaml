version: 1
tool: create_task
cases:
- name: needs a day that exists
  origin: independent
  steps:
  - {insert: users, values: {name: Rae Moss}, save: rep}
  - {insert: accounts, values: {name: Acme, owner_id: '${rep.id}'}, save: account}
  - call: create_task
    args: {account_id: '${account.id}', subject: Call back, due_date: '2026-02-30'}
    refused: YYYY-MM-DD
  - call: create_task
    args: {account_id: '${account.id}', subject: Call back, due_date: '2026-02-28'}
    result: {due_date: '2026-02-28', status: open}
- name: stores the task
  origin: blueprint
  steps:
  - {insert: users, save: user}
  - {insert: accounts, save: company}
  - call: create_task
    args:
      account_id: ${company.id}
      subject: lunar-harbor-588
      due_date: '2026-06-17'
      assignee_id: ${user.id}
    result: {}
    changes:
    - {op: insert, table: tasks, values: {account_id: '${company.id}', subject: lunar-harbor-588, due_date: '2026-06-17', assignee_id: '${user.id}'}}
- name: needs only the required arguments
  origin: blueprint
  steps:
  - {insert: accounts, save: company}
  - call: create_task
    args: {account_id: '${company.id}', subject: lunar-harbor-588, due_date: '2026-06-17'}
    result: {}
    changes:
    - {op: insert, table: tasks, values: {account_id: '${company.id}', subject: lunar-harbor-588, due_date: '2026-06-17'}}
- name: makes a new task each time
  origin: blueprint
  steps:
  - {insert: accounts, save: company}
  - call: create_task
    args: {account_id: '${company.id}', subject: lunar-harbor-588, due_date: '2026-06-17'}
    result: {}
    changes:
    - {op: insert, table: tasks, values: {account_id: '${company.id}', subject: lunar-harbor-588, due_date: '2026-06-17'}}
  - {insert: accounts, save: company2}
  - call: create_task
    args: {account_id: '${company2.id}', subject: calm-canyon-733, due_date: '2026-10-05'}
    result: {}
    changes:
    - {op: insert, table: tasks, values: {account_id: '${company2.id}', subject: calm-canyon-733, due_date: '2026-10-05'}}
- name: refuses an unknown account_id
  origin: blueprint
  steps:
  - {insert: accounts, save: company}
  - call: create_task
    args: {account_id: acct_7000001, subject: lunar-harbor-588, due_date: '2026-06-17'}
    refused: true
  - call: create_task
    args: {account_id: '${company.id}', subject: lunar-harbor-588, due_date: '2026-06-17'}
    result: {}
    changes:
    - {op: insert, table: tasks, values: {account_id: '${company.id}', subject: lunar-harbor-588, due_date: '2026-06-17'}}
