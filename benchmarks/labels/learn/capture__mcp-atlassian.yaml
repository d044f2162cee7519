version: 1
entities: {user: null, project: null, issue: project, watcher: issue, field: null, field_option: field, transition: issue, worklog: issue, board: null, sprint: board, link_type: null, changelog: issue, comment: issue, issue_link: null, remote_issue_link: issue, issue_type: project, version: project, component: project, service_desk: project, queue: service_desk, request_type: service_desk, request_type_field: request_type, customer_request: service_desk, proforma_form: issue}
tools:
  jira_get_user_profile: get user
  jira_search_assignable_users: list user
  jira_get_issue_watchers: list watcher
  jira_add_watcher: link issue
  jira_remove_watcher: unlink issue
  jira_get_issue: get issue
  jira_search: list issue
  jira_search_fields: list field
  jira_get_field_options: list field_option
  jira_get_project_issues: list issue
  jira_get_transitions: list transition
  jira_get_worklog: list worklog
  jira_download_attachments: none
  jira_get_issue_images: none
  jira_get_agile_boards: list board
  jira_get_board_issues: list issue
  jira_get_sprints_from_board: list sprint
  jira_get_sprint_issues: list issue
  jira_get_link_types: list link_type
  jira_create_issue: create issue
  jira_batch_create_issues: create issue
  jira_batch_get_changelogs: list changelog
  jira_update_issue: update issue
  jira_assign_issue: update issue
  jira_delete_issue: delete issue
  jira_move_issue: update issue
  jira_add_comment: create comment
  jira_edit_comment: update comment
  jira_add_worklog: create worklog
  jira_link_to_epic: link issue
  jira_create_issue_link: create issue_link
  jira_create_remote_issue_link: create remote_issue_link
  jira_remove_issue_link: delete issue_link
  jira_transition_issue: transition issue
  jira_create_sprint: create sprint
  jira_update_sprint: update sprint
  jira_add_issues_to_sprint: link sprint
  jira_move_issues_to_backlog: update issue
  jira_get_project_issue_types: list issue_type
  jira_get_create_fields: list field
  jira_get_project_versions: list version
  jira_get_project_components: list component
  jira_get_all_projects: list project
  jira_search_projects: list project
  jira_get_project_fields: list field
  jira_get_service_desk_for_project: get service_desk
  jira_get_service_desk_queues: list queue
  jira_get_queue_issues: list issue
  jira_get_request_types: list request_type
  jira_get_request_type_fields: list request_type_field
  jira_create_customer_request: create customer_request
  jira_create_version: create version
  jira_batch_create_versions: create version
  jira_update_version: update version
  jira_get_issue_proforma_forms: list proforma_form
  jira_get_proforma_form_details: get proforma_form
  jira_update_proforma_form_answers: update proforma_form
  jira_get_issue_dates: get issue
  jira_get_issue_sla: lookup
  jira_get_issue_development_info: lookup
  jira_get_issues_development_info: lookup
  jira_get_project_epic_hierarchy: lookup
  jira_get_cross_project_dependencies: lookup
