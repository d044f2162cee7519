version: 1
entities: {user: null, project: null, issue_type: project, state: project, label: project, issue: project, comment: issue, module: project, cycle: project, worklog: issue}
tools:
  get_user: get user
  get_projects: list project
  create_project: create project
  list_issue_types: list issue_type
  get_issue_type: get issue_type
  create_issue_type: create issue_type
  update_issue_type: update issue_type
  delete_issue_type: delete issue_type
  list_states: list state
  get_state: get state
  create_state: create state
  update_state: update state
  delete_state: delete state
  list_labels: list label
  get_label: get label
  create_label: create label
  update_label: update label
  delete_label: delete label
  get_issue_using_readable_identifier: get issue
  get_issue_comments: list comment
  add_issue_comment: create comment
  create_issue: create issue
  update_issue: update issue
  list_modules: list module
  get_module: get module
  create_module: create module
  update_module: update module
  delete_module: delete module
  list_module_issues: list issue
  add_module_issues: link module
  delete_module_issue: unlink module
  list_cycles: list cycle
  get_cycle: get cycle
  create_cycle: create cycle
  update_cycle: update cycle
  delete_cycle: delete cycle
  list_cycle_issues: list issue
  add_cycle_issues: link cycle
  delete_cycle_issue: unlink cycle
  get_issue_worklogs: list worklog
  get_total_worklogs: lookup
  create_worklog: create worklog
  update_worklog: update worklog
  delete_worklog: delete worklog
