version: 1
entities: {config: null, connection: null, dag: null, task: dag, dag_run: dag, task_instance: dag_run, dataset: null, dataset_event: dataset, queued_event: dag, event_log: null, import_error: null, plugin: null, pool: null, variable: null, xcom_entry: task_instance}
tools:
  get_config: get config
  get_value: get config
  list_connections: list connection
  create_connection: create connection
  get_connection: get connection
  update_connection: update connection
  delete_connection: delete connection
  test_connection: none
  fetch_dags: list dag
  get_dag: get dag
  get_dag_details: get dag
  get_dag_source: none
  pause_dag: transition dag
  unpause_dag: transition dag
  get_dag_tasks: list task
  get_task: get task
  get_tasks: list task
  patch_dag: update dag
  patch_dags: update dag
  delete_dag: delete dag
  clear_task_instances: transition task_instance
  set_task_instances_state: update task_instance
  reparse_dag_file: none
  post_dag_run: create dag_run
  get_dag_runs: list dag_run
  get_dag_runs_batch: list dag_run
  get_dag_run: get dag_run
  update_dag_run_state: update dag_run
  delete_dag_run: delete dag_run
  clear_dag_run: transition dag_run
  set_dag_run_note: update dag_run
  get_upstream_dataset_events: list dataset_event
  get_dag_stats: lookup
  get_datasets: list dataset
  get_dataset: get dataset
  get_dataset_events: list dataset_event
  create_dataset_event: create dataset_event
  get_dag_dataset_queued_event: get queued_event
  get_dag_dataset_queued_events: list queued_event
  delete_dag_dataset_queued_event: delete queued_event
  delete_dag_dataset_queued_events: delete queued_event
  get_dataset_queued_events: list queued_event
  delete_dataset_queued_events: delete queued_event
  get_event_logs: list event_log
  get_event_log: get event_log
  get_import_errors: list import_error
  get_import_error: get import_error
  get_health: none
  get_version: none
  get_plugins: list plugin
  get_pools: list pool
  get_pool: get pool
  delete_pool: delete pool
  post_pool: create pool
  patch_pool: update pool
  get_task_instance: get task_instance
  list_task_instances: list task_instance
  update_task_instance: update task_instance
  list_variables: list variable
  create_variable: create variable
  get_variable: get variable
  update_variable: update variable
  delete_variable: delete variable
  get_xcom_entries: list xcom_entry
  get_xcom_entry: get xcom_entry
