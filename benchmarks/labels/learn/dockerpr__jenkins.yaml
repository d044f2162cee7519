version: 1
entities: {job: null, build: job, branch: job, node: null, queue_item: null}
tools:
  get_jobs: list job
  get_job: get job
  get_job_config: get job
  search_job_by_field: list job
  build_job: create build
  get_running_builds: list build
  stop_build: transition build
  get_build: get build
  get_build_source: none
  get_build_log: none
  get_build_test_report: none
  get_pipeline_source: none
  scan_multibranch_pipeline: none
  list_multibranch_branches: list branch
  discover_multibranch_branches: none
  get_node: get node
  get_nodes: list node
  get_queue: list queue_item
  cancel_queue_item: transition queue_item
