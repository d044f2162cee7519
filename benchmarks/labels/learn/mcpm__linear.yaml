version: 1
entities: {issue: null, comment: issue}
tools:
  linear_create_issue: create issue
  linear_update_issue: update issue
  linear_search_issues: list issue
  linear_get_user_issues: list issue
  linear_add_comment: create comment
