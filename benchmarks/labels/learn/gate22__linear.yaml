version: 1
entities: {team: null, issue: team, comment: issue, cycle: team, document: null, issue_status: team, issue_label: null, project: team, project_label: null, user: null}
tools:
  LINEAR__LIST_COMMENTS: list comment
  LINEAR__CREATE_COMMENT: create comment
  LINEAR__LIST_CYCLES: list cycle
  LINEAR__GET_DOCUMENT: get document
  LINEAR__LIST_DOCUMENTS: list document
  LINEAR__GET_ISSUE: get issue
  LINEAR__LIST_ISSUES: list issue
  LINEAR__CREATE_ISSUE: create issue
  LINEAR__UPDATE_ISSUE: update issue
  LINEAR__LIST_ISSUE_STATUSES: list issue_status
  LINEAR__GET_ISSUE_STATUS: get issue_status
  LINEAR__LIST_MY_ISSUES: list issue
  LINEAR__LIST_ISSUE_LABELS: list issue_label
  LINEAR__CREATE_ISSUE_LABEL: create issue_label
  LINEAR__LIST_PROJECTS: list project
  LINEAR__GET_PROJECT: get project
  LINEAR__CREATE_PROJECT: create project
  LINEAR__UPDATE_PROJECT: update project
  LINEAR__LIST_PROJECT_LABELS: list project_label
  LINEAR__LIST_TEAMS: list team
  LINEAR__GET_TEAM: get team
  LINEAR__LIST_USERS: list user
  LINEAR__GET_USER: get user
  LINEAR__SEARCH_DOCUMENTATION: lookup
