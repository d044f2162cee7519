version: 1
entities: {project: null, pipeline: project, workflow: pipeline, job: workflow, test_result: job, artifact: job, component: project, component_version: component}
tools:
  get_build_failure_logs: none
  find_flaky_tests: lookup
  get_latest_pipeline_status: get pipeline
  get_job_test_results: list test_result
  config_helper: compute
  run_pipeline: create pipeline
  list_followed_projects: list project
  rerun_workflow: transition workflow
  download_usage_api_data: none
  find_underused_resource_classes: none
  run_rollback_pipeline: create pipeline
  list_component_versions: list component_version
  list_artifacts: list artifact
