version: 1
entities: {workspace_group: null, workspace: workspace_group, organization: null, virtual_workspace: null, notebook: null, file: null, job: null, job_execution: job, user: null}
tools:
  workspace_groups_info: list workspace_group
  workspaces_info: list workspace
  organization_info: get organization
  list_of_regions: lookup
  execute_sql: none
  list_virtual_workspaces: list virtual_workspace
  create_virtual_workspace: create virtual_workspace
  execute_sql_on_virtual_workspace: none
  organization_billing_usage: lookup
  list_notebook_samples: lookup
  create_notebook: create notebook
  list_shared_files: list file
  create_scheduled_job: create job
  get_job_details: get job
  list_job_executions: list job_execution
  get_notebook_path: get notebook
  get_project_id: get organization
  get_user_id: get user
