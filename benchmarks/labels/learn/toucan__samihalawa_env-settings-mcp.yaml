version: 1
entities: {env: null}
tools:
  set_env: upsert env
  get_env: get env
  list_env: list env
  delete_env: delete env
  export_env: none
  import_env: upsert env
