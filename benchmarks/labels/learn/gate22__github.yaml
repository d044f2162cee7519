version: 1
entities: {repository: null, issue: repository, comment: issue, pull_request: repository, review: pull_request, review_comment: pull_request, pull_request_file: pull_request, status: pull_request, workflow: repository, workflow_run: workflow, job: workflow_run, artifact: workflow_run, branch: repository, gist: null, file: repository, notification: null, code_scanning_alert: repository, commit: repository, copilot_space: null, dependabot_alert: repository, discussion: repository, discussion_comment: discussion, discussion_category: repository, release: repository, user: null, secret_scanning_alert: repository, tag: repository, team: null, issue_type: null, security_advisory: repository, organization: null}
tools:
  GITHUB__ADD_COMMENT_TO_PENDING_REVIEW: create review_comment
  GITHUB__ADD_ISSUE_COMMENT: create comment
  GITHUB__ADD_SUB_ISSUE: link issue
  GITHUB__ASSIGN_COPILOT_TO_ISSUE: update issue
  GITHUB__CANCEL_WORKFLOW_RUN: transition workflow_run
  GITHUB__CREATE_AND_SUBMIT_PULL_REQUEST_REVIEW: create review
  GITHUB__CREATE_BRANCH: create branch
  GITHUB__CREATE_GIST: create gist
  GITHUB__CREATE_ISSUE: create issue
  GITHUB__CREATE_OR_UPDATE_FILE: upsert file
  GITHUB__CREATE_PENDING_PULL_REQUEST_REVIEW: create review
  GITHUB__CREATE_PULL_REQUEST: create pull_request
  GITHUB__CREATE_PULL_REQUEST_WITH_COPILOT: none
  GITHUB__CREATE_REPOSITORY: create repository
  GITHUB__DELETE_FILE: delete file
  GITHUB__DELETE_PENDING_PULL_REQUEST_REVIEW: delete review
  GITHUB__DELETE_WORKFLOW_RUN_LOGS: none
  GITHUB__DISMISS_NOTIFICATION: transition notification
  GITHUB__DOWNLOAD_WORKFLOW_RUN_ARTIFACT: none
  GITHUB__FORK_REPOSITORY: create repository
  GITHUB__GET_CODE_SCANNING_ALERT: get code_scanning_alert
  GITHUB__GET_COMMIT: get commit
  GITHUB__GET_COPILOT_SPACE: get copilot_space
  GITHUB__GET_DEPENDABOT_ALERT: get dependabot_alert
  GITHUB__GET_DISCUSSION: get discussion
  GITHUB__GET_DISCUSSION_COMMENTS: list discussion_comment
  GITHUB__GET_FILE_CONTENTS: get file
  GITHUB__GET_GLOBAL_SECURITY_ADVISORY: lookup
  GITHUB__GET_ISSUE: get issue
  GITHUB__GET_ISSUE_COMMENTS: list comment
  GITHUB__GET_JOB_LOGS: none
  GITHUB__GET_LATEST_RELEASE: get release
  GITHUB__GET_ME: get user
  GITHUB__GET_NOTIFICATION_DETAILS: get notification
  GITHUB__GET_PULL_REQUEST: get pull_request
  GITHUB__GET_PULL_REQUEST_DIFF: none
  GITHUB__GET_PULL_REQUEST_FILES: list pull_request_file
  GITHUB__GET_PULL_REQUEST_REVIEW_COMMENTS: list review_comment
  GITHUB__GET_PULL_REQUEST_REVIEWS: list review
  GITHUB__GET_PULL_REQUEST_STATUS: get status
  GITHUB__GET_RELEASE_BY_TAG: get release
  GITHUB__GET_SECRET_SCANNING_ALERT: get secret_scanning_alert
  GITHUB__GET_TAG: get tag
  GITHUB__GET_TEAM_MEMBERS: list user
  GITHUB__GET_TEAMS: list team
  GITHUB__GET_WORKFLOW_RUN: get workflow_run
  GITHUB__GET_WORKFLOW_RUN_LOGS: none
  GITHUB__GET_WORKFLOW_RUN_USAGE: lookup
  GITHUB__LIST_BRANCHES: list branch
  GITHUB__LIST_CODE_SCANNING_ALERTS: list code_scanning_alert
  GITHUB__LIST_COMMITS: list commit
  GITHUB__LIST_COPILOT_SPACES: list copilot_space
  GITHUB__LIST_DEPENDABOT_ALERTS: list dependabot_alert
  GITHUB__LIST_DISCUSSION_CATEGORIES: list discussion_category
  GITHUB__LIST_DISCUSSIONS: list discussion
  GITHUB__LIST_GISTS: list gist
  GITHUB__LIST_GLOBAL_SECURITY_ADVISORIES: lookup
  GITHUB__LIST_ISSUE_TYPES: list issue_type
  GITHUB__LIST_ISSUES: list issue
  GITHUB__LIST_NOTIFICATIONS: list notification
  GITHUB__LIST_ORG_REPOSITORY_SECURITY_ADVISORIES: list security_advisory
  GITHUB__LIST_PULL_REQUESTS: list pull_request
  GITHUB__LIST_RELEASES: list release
  GITHUB__LIST_REPOSITORY_SECURITY_ADVISORIES: list security_advisory
  GITHUB__LIST_SECRET_SCANNING_ALERTS: list secret_scanning_alert
  GITHUB__LIST_STARRED_REPOSITORIES: list repository
  GITHUB__LIST_SUB_ISSUES: list issue
  GITHUB__LIST_TAGS: list tag
  GITHUB__LIST_WORKFLOW_JOBS: list job
  GITHUB__LIST_WORKFLOW_RUN_ARTIFACTS: list artifact
  GITHUB__LIST_WORKFLOW_RUNS: list workflow_run
  GITHUB__LIST_WORKFLOWS: list workflow
  GITHUB__MANAGE_NOTIFICATION_SUBSCRIPTION: multi
  GITHUB__MANAGE_REPOSITORY_NOTIFICATION_SUBSCRIPTION: multi
  GITHUB__MARK_ALL_NOTIFICATIONS_READ: transition notification
  GITHUB__MERGE_PULL_REQUEST: transition pull_request
  GITHUB__PUSH_FILES: upsert file
  GITHUB__REMOVE_SUB_ISSUE: unlink issue
  GITHUB__REPRIORITIZE_SUB_ISSUE: update issue
  GITHUB__REQUEST_COPILOT_REVIEW: none
  GITHUB__RERUN_FAILED_JOBS: transition workflow_run
  GITHUB__RERUN_WORKFLOW_RUN: transition workflow_run
  GITHUB__RUN_WORKFLOW: create workflow_run
  GITHUB__SEARCH_CODE: lookup
  GITHUB__SEARCH_ISSUES: list issue
  GITHUB__SEARCH_ORGS: list organization
  GITHUB__SEARCH_PULL_REQUESTS: list pull_request
  GITHUB__SEARCH_REPOSITORIES: list repository
  GITHUB__SEARCH_USERS: list user
  GITHUB__STAR_REPOSITORY: link repository
  GITHUB__SUBMIT_PENDING_PULL_REQUEST_REVIEW: transition review
  GITHUB__UNSTAR_REPOSITORY: unlink repository
  GITHUB__UPDATE_GIST: update gist
  GITHUB__UPDATE_ISSUE: update issue
  GITHUB__UPDATE_PULL_REQUEST: update pull_request
  GITHUB__UPDATE_PULL_REQUEST_BRANCH: none
