version: 1
entities: {config: null, config_row: config, flow: null, transformation: null, bucket: null, table: bucket, column: table, job: null, item: null}
tools:
  add_config_row: create config_row
  create_config: create config
  create_flow: create flow
  create_oauth_url: none
  create_sql_transformation: create transformation
  docs_query: lookup
  find_component_id: lookup
  get_bucket: get bucket
  get_component: lookup
  get_config: get config
  get_config_examples: lookup
  get_flow: get flow
  get_job: get job
  get_table: get table
  list_configs: list config
  list_flows: list flow
  list_jobs: list job
  list_tables: list table
  list_transformations: list transformation
  query_data: none
  run_job: create job
  search: list item
  update_bucket_description: update bucket
  update_column_description: update column
  update_config: update config
  update_config_row: update config_row
  update_flow: update flow
  update_sql_transformation: update transformation
  update_table_description: update table
