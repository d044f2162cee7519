version: 1
entities: {workspace: null, project: workspace, tag: workspace, time_entry: workspace, client: workspace, task: project, user: workspace}
tools:
  get_workspaces: list workspace
  get_workspace: get workspace
  get_projects: list project
  get_project: get project
  create_project: create project
  update_project: update project
  delete_project: delete project
  get_tags: list tag
  get_tag: get tag
  create_tag: create tag
  update_tag: update tag
  delete_tag: delete tag
  get_time_entries: list time_entry
  get_time_entry: get time_entry
  create_time_entry: create time_entry
  update_time_entry: update time_entry
  delete_time_entry: delete time_entry
  start_time_entry: create time_entry
  stop_time_entry: transition time_entry
  get_running_time_entry: get time_entry
  get_clients: list client
  get_client: get client
  create_client: create client
  update_client: update client
  delete_client: delete client
  get_tasks: list task
  get_task: get task
  create_task: create task
  update_task: update task
  delete_task: delete task
  get_users: list user
  get_user: get user
  get_current_user: get user
  get_reports: lookup
