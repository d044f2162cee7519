version: 1
entities: {}
tools:
  git_status: none
  git_diff_unstaged: none
  git_diff_staged: none
  git_diff: none
  git_commit: none
  git_add: none
  git_reset: none
  git_log: none
  git_create_branch: none
  git_checkout: none
  git_show: none
  git_branch: none
