version: 1
entities: {repository: null, file: repository, issue: repository, pull_request: repository, branch: repository, commit: repository, comment: issue, user: null, review: pull_request, review_comment: pull_request, pull_request_file: pull_request, status: pull_request}
tools:
  create_or_update_file: upsert file
  search_repositories: list repository
  create_repository: create repository
  get_file_contents: get file
  push_files: upsert file
  create_issue: create issue
  create_pull_request: create pull_request
  fork_repository: create repository
  create_branch: create branch
  list_commits: list commit
  list_issues: list issue
  update_issue: update issue
  add_issue_comment: create comment
  search_code: lookup
  search_issues: list issue
  search_users: list user
  get_issue: get issue
  get_pull_request: get pull_request
  list_pull_requests: list pull_request
  create_pull_request_review: create review
  merge_pull_request: transition pull_request
  get_pull_request_files: list pull_request_file
  get_pull_request_status: get status
  update_pull_request_branch: none
  get_pull_request_comments: list review_comment
  get_pull_request_reviews: list review
