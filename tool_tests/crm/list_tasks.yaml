version: 1
tool: list_tasks
cases:
- name: lists the tasks
  origin: blueprint
  steps:
  - {insert: tasks, values: {due_date: '1989-01-01T00:00:00Z'}, save: task}
  - {insert: tasks, values: {due_date: '1990-01-01T00:00:00Z'}, save: task2}
  - call: list_tasks
    has: [{id: '${task.id}'}, {id: '${task2.id}'}]
    changes: []
  - {call: list_tasks, save: page}
  - select: tasks
    values: {id: '${page.tasks.0.id}'}
    result: {id: '${task.id}'}
- name: searches by query
  origin: blueprint
  steps:
  - insert: tasks
    values: {due_date: '1990-01-01T00:00:00Z', subject: axolotl}
    save: task
  - insert: tasks
    values: {due_date: '1989-01-01T00:00:00Z', subject: narwhal}
    save: task2
  - call: list_tasks
    args: {query: narwhal}
    has: [{id: '${task2.id}'}]
    lacks: [{id: '${task.id}'}]
- name: filters by account_id
  origin: blueprint
  steps:
  - {insert: accounts, save: company}
  - {insert: accounts, save: company2}
  - insert: tasks
    values: {due_date: '1990-01-01T00:00:00Z', account_id: '${company2.id}'}
    save: task
  - insert: tasks
    values: {due_date: '1989-01-01T00:00:00Z', account_id: '${company.id}'}
    save: task2
  - call: list_tasks
    args: {account_id: '${company.id}'}
    has: [{id: '${task2.id}'}]
    lacks: [{id: '${task.id}'}]
- name: filters by assignee_id
  origin: blueprint
  steps:
  - {insert: users, save: user}
  - {insert: users, save: user2}
  - insert: tasks
    values: {due_date: '1990-01-01T00:00:00Z', assignee_id: '${user2.id}'}
    save: task
  - insert: tasks
    values: {due_date: '1989-01-01T00:00:00Z', assignee_id: '${user.id}'}
    save: task2
  - call: list_tasks
    args: {assignee_id: '${user.id}'}
    has: [{id: '${task2.id}'}]
    lacks: [{id: '${task.id}'}]
- name: filters by status
  origin: blueprint
  steps:
  - insert: tasks
    values: {due_date: '1990-01-01T00:00:00Z', status: done}
    save: task
  - insert: tasks
    values: {due_date: '1989-01-01T00:00:00Z', status: open}
    save: task2
  - call: list_tasks
    args: {status: open}
    has: [{id: '${task2.id}'}]
    lacks: [{id: '${task.id}'}]
- name: filters by due_by
  origin: blueprint
  steps:
  - {insert: tasks, values: {due_date: '2044-03-15'}, save: task}
  - {insert: tasks, values: {due_date: '2043-03-15'}, save: task2}
  - {insert: tasks, values: {due_date: '2042-03-15'}, save: task3}
  - call: list_tasks
    args: {due_by: '2043-03-15'}
    has: [{id: '${task2.id}'}, {id: '${task3.id}'}]
    lacks: [{id: '${task.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: tasks, values: {due_date: '1990-01-01T00:00:00Z'}, save: task}
  - {insert: tasks, values: {due_date: '1989-01-01T00:00:00Z'}, save: task2}
  - call: list_tasks
    args: {limit: 1}
    result: {tasks: [{id: '${task2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: tasks, values: {due_date: '1990-01-01T00:00:00Z'}, save: task}
  - {insert: tasks, values: {due_date: '1989-01-01T00:00:00Z'}, save: task2}
  - call: list_tasks
    args: {limit: 1}
    save: start
    has: [{id: '${task2.id}'}]
  - call: list_tasks
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${task.id}'}]
    lacks: [{id: '${task2.id}'}]
- name: refuses an unknown account_id
  origin: blueprint
  steps:
  - {insert: accounts, save: company}
  - {insert: accounts, save: company2}
  - insert: tasks
    values: {due_date: '1990-01-01T00:00:00Z', account_id: '${company.id}'}
    save: task
  - {call: list_tasks, args: {account_id: acct_7000003}, refused: true}
  - call: list_tasks
    args: {account_id: '${company.id}'}
    has: [{id: '${task.id}'}]
