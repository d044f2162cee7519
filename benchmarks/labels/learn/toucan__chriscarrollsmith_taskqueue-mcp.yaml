version: 1
entities: {project: null, task: project}
tools:
  list_projects: list project
  read_project: get project
  create_project: create project
  delete_project: delete project
  add_tasks_to_project: create task
  finalize_project: transition project
  generate_project_plan: none
  list_tasks: list task
  read_task: get task
  create_task: create task
  update_task: update task
  delete_task: delete task
  approve_task: transition task
  get_next_task: get task
