version: 1
entities: {alert: null, evidence_bundle: null, project: null, ticket: project, issue_type: project}
tools:
  alerts_fetch_active: list alert
  evidence_get_bundle: get evidence_bundle
  evidence_seed_sample: none
  evidence_wait_for_bundle: get evidence_bundle
  incident_triage_run: none
  incident_triage_summary: none
  jira_create_ticket: create ticket
  jira_draft_ticket: none
  jira_list_issue_types: list issue_type
  jira_list_projects: list project
  jira_validate_credentials: none
  logs_fetch_recent: lookup
  mcp_health: none
  mcp_metrics: none
  mcp_traces_recent: none
  notify_post_update: none
  ping: none
  runbooks_search: lookup
  service_health_snapshot: lookup
  slack_post_update: none
  teams_post_update: none
  traces_fetch_recent: lookup
