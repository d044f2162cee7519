version: 1
entities: {project: null, issue: project, quality_gate: null, webhook: null, enterprise: null, portfolio: enterprise, dependency_risk: project}
tools:
  analyze_code_snippet: none
  analyze_file_list: none
  toggle_automatic_analysis: none
  search_sonar_issues_in_projects: list issue
  change_sonar_issue_status: transition issue
  search_my_sonarqube_projects: list project
  list_quality_gates: list quality_gate
  get_project_quality_gate_status: lookup
  show_rule: lookup
  list_rule_repositories: lookup
  list_languages: lookup
  get_component_measures: lookup
  search_metrics: lookup
  get_raw_source: none
  get_scm_info: none
  get_system_health: none
  get_system_status: none
  get_system_logs: none
  ping_system: none
  get_system_info: none
  create_webhook: create webhook
  list_webhooks: list webhook
  list_portfolios: list portfolio
  list_enterprises: list enterprise
  search_dependency_risks: list dependency_risk
