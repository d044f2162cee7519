version: 1
entities: {user: null, organization: null, team: organization, project: organization, release: organization, issue: organization, trace: organization, event: organization, dsn: project}
tools:
  SENTRY__WHOAMI: get user
  SENTRY__FIND_ORGANIZATIONS: list organization
  SENTRY__FIND_TEAMS: list team
  SENTRY__FIND_PROJECTS: list project
  SENTRY__FIND_RELEASES: list release
  SENTRY__GET_ISSUE_DETAILS: get issue
  SENTRY__GET_TRACE_DETAILS: get trace
  SENTRY__GET_EVENT_ATTACHMENT: none
  SENTRY__UPDATE_ISSUE: update issue
  SENTRY__SEARCH_EVENTS: list event
  SENTRY__CREATE_TEAM: create team
  SENTRY__CREATE_PROJECT: create project
  SENTRY__UPDATE_PROJECT: update project
  SENTRY__CREATE_DSN: create dsn
  SENTRY__FIND_DSNS: list dsn
  SENTRY__ANALYZE_ISSUE_WITH_SEER: none
  SENTRY__SEARCH_DOCS: lookup
  SENTRY__GET_DOC: lookup
  SENTRY__SEARCH_ISSUES: list issue
