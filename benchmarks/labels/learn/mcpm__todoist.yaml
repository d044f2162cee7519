version: 1
entities: {task: null}
tools:
  todoist_create_task: create task
  todoist_get_tasks: list task
  todoist_update_task: update task
  todoist_delete_task: delete task
  todoist_complete_task: transition task
