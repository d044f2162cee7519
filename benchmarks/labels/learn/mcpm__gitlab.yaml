version: 1
entities: {project: null, file: project, issue: project, merge_request: project, branch: project}
tools:
  create_or_update_file: upsert file
  search_repositories: list project
  create_repository: create project
  get_file_contents: get file
  push_files: upsert file
  create_issue: create issue
  create_merge_request: create merge_request
  fork_repository: create project
  create_branch: create branch
