version: 1
entities: {workspace: null, project: null, note: project}
tools:
  delete_note: delete note
  read_content: get note
  build_context: none
  recent_activity: list note
  search_notes: list note
  read_note: get note
  view_note: get note
  write_note: create note
  cloud_info: lookup
  release_notes: lookup
  canvas: none
  list_directory: list note
  edit_note: none
  move_note: update note
  list_workspaces: list workspace
  list_memory_projects: list project
  create_memory_project: create project
  delete_project: delete project
  search: list note
  fetch: get note
  schema_validate: none
  schema_infer: none
  schema_diff: none
