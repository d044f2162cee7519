version: 1
entities: {tasklist: null, task: tasklist}
tools:
  GOOGLE_TASKS__TASKLIST_GET: get tasklist
  GOOGLE_TASKS__TASKLIST_LIST: list tasklist
  GOOGLE_TASKS__TASKS_LIST: list task
  GOOGLE_TASKS__TASKS_INSERT: create task
  GOOGLE_TASKS__TASKS_DELETE: delete task
