version: 1
entities: {application: null, customer: application, deployment: application, error_group: application, page: application, session: application, invitation: null, source_map: application}
tools:
  list_applications: list application
  get_application: get application
  get_application_by_api_key: get application
  regenerate_application_api_key: update application
  list_customers: list customer
  list_deployments: list deployment
  get_deployment: get deployment
  delete_deployment: delete deployment
  update_deployment: update deployment
  reprocess_deployment_commits: none
  list_error_groups: list error_group
  get_error_group: get error_group
  resolve_error_group: transition error_group
  activate_error_group: transition error_group
  ignore_error_group: transition error_group
  permanently_ignore_error_group: transition error_group
  list_pages: list page
  get_page_metrics_time_series: lookup
  get_page_metrics_histogram: lookup
  get_error_metrics_time_series: lookup
  list_sessions: list session
  get_session: get session
  list_invitations: list invitation
  send_invitation: create invitation
  get_invitation: get invitation
  revoke_invitation: transition invitation
  list_source_maps: list source_map
  get_source_map: get source_map
  update_source_map: update source_map
  delete_source_map: delete source_map
  upload_source_map: create source_map
  delete_all_source_maps: delete source_map
