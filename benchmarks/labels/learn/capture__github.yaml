version: 1
entities: {repository: null, issue: repository, comment: issue, pull_request: repository, review_comment: pull_request, branch: repository, file: repository, commit: repository, label: repository, release: repository, user: null, tag: repository, team: null, issue_field: null, issue_type: null, collaborator: repository}
tools:
  add_comment_to_pending_review: create review_comment
  add_issue_comment: create comment
  add_reply_to_pull_request_comment: create review_comment
  assign_copilot_to_issue: update issue
  create_branch: create branch
  create_or_update_file: upsert file
  create_pull_request: create pull_request
  create_repository: create repository
  delete_file: delete file
  fork_repository: create repository
  get_commit: get commit
  get_file_contents: get file
  get_label: get label
  get_latest_release: get release
  get_me: get user
  get_release_by_tag: get release
  get_tag: get tag
  get_team_members: list user
  get_teams: list team
  issue_read: multi
  issue_write: multi
  list_branches: list branch
  list_commits: list commit
  list_issue_fields: list issue_field
  list_issue_types: list issue_type
  list_issues: list issue
  list_pull_requests: list pull_request
  list_releases: list release
  list_repository_collaborators: list collaborator
  list_tags: list tag
  merge_pull_request: transition pull_request
  pull_request_read: multi
  pull_request_review_write: multi
  push_files: upsert file
  request_copilot_review: none
  search_code: lookup
  search_commits: list commit
  search_issues: list issue
  search_pull_requests: list pull_request
  search_repositories: list repository
  search_users: list user
  sub_issue_write: multi
  update_pull_request: update pull_request
  update_pull_request_branch: none
