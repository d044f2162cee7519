version: 1
entities: {task_list: null, task: task_list}
tools:
  create_task_list: create task_list
  convert_plan_to_tasks: create task_list
  add_task: create task
  mark_task_complete: transition task
  check_all_tasks_complete: transition task_list
  list_task_files: list task_list
