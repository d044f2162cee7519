version: 1
entities: {request: null, task: request}
tools:
  request_planning: create request
  get_next_task: get task
  mark_task_done: transition task
  approve_task_completion: transition task
  approve_request_completion: transition request
  open_task_details: get task
  list_requests: list request
  add_tasks_to_request: create task
  update_task: update task
  delete_task: delete task
