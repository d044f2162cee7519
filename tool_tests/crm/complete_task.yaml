version: 1
tool: complete_task
cases:
- name: finishes a task once
  origin: independent
  steps:
  - {insert: users, values: {name: Rae Moss}, save: rep}
  - {insert: accounts, values: {name: Acme, owner_id: '${rep.id}'}, save: account}
  - {insert: tasks, values: {account_id: '${account.id}', subject: Call back}, save: task}
  - {call: complete_task, args: {task_id: '${task.id}'}, result: {status: done}}
  - {call: complete_task, args: {task_id: '${task.id}'}, refused: already done}
- name: changes the task
  origin: blueprint
  steps:
  - {insert: tasks, values: {status: open}, save: task}
  - call: complete_task
    args: {task_id: '${task.id}'}
    result: {id: '${task.id}'}
    lacks: [{completed_at: null}]
    changes:
    - {op: update, table: tasks, values: {id: '${task.id}', status: done}, only: [status, completed_at]}
- name: refuses keys that fit no task
  origin: blueprint
  steps:
  - {insert: tasks, values: {status: open}, save: task}
  - {call: complete_task, args: {task_id: task_7000001}, refused: true}
  - call: complete_task
    args: {task_id: '${task.id}'}
    result: {id: '${task.id}'}
    lacks: [{completed_at: null}]
    changes:
    - {op: update, table: tasks, values: {id: '${task.id}', status: done}, only: [status, completed_at]}
- name: minds the status of the task
  origin: blueprint
  steps:
  - {insert: tasks, values: {status: done}, save: task}
  - {call: complete_task, args: {task_id: '${task.id}'}, refused: done}
  - {insert: tasks, values: {status: open}, save: task2}
  - call: complete_task
    args: {task_id: '${task2.id}'}
    result: {id: '${task2.id}'}
    lacks: [{completed_at: null}]
    changes:
    - {op: update, table: tasks, values: {id: '${task2.id}', status: done}, only: [status, completed_at]}
