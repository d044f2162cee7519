version: 1
entities: {source: null, destination: null, workflow: null, job: workflow}
tools:
  create_s3_source: create source
  update_s3_source: update source
  delete_s3_source: delete source
  create_azure_source: create source
  update_azure_source: update source
  delete_azure_source: delete source
  create_gdrive_source: create source
  update_gdrive_source: update source
  delete_gdrive_source: delete source
  create_onedrive_source: create source
  update_onedrive_source: update source
  delete_onedrive_source: delete source
  create_s3_destination: create destination
  update_s3_destination: update destination
  delete_s3_destination: delete destination
  create_weaviate_destination: create destination
  update_weaviate_destination: update destination
  delete_weaviate_destination: delete destination
  create_astradb_destination: create destination
  update_astradb_destination: update destination
  delete_astradb_destination: delete destination
  create_neo4j_destination: create destination
  update_neo4j_destination: update destination
  delete_neo4j_destination: delete destination
  create_mongodb_destination: create destination
  update_mongodb_destination: update destination
  delete_mongodb_destination: delete destination
  create_databricks_volumes_destination: create destination
  update_databricks_volumes_destination: update destination
  delete_databricks_volumes_destination: delete destination
  create_databricks_delta_table_destination: create destination
  update_databricks_delta_table_destination: update destination
  delete_databricks_delta_table_destination: delete destination
  invoke_firecrawl_crawlhtml: none
  check_crawlhtml_status: none
  invoke_firecrawl_llmtxt: none
  check_llmtxt_status: none
  cancel_crawlhtml_job: none
  list_sources: list source
  get_source_info: get source
  list_destinations: list destination
  get_destination_info: get destination
  list_workflows: list workflow
  get_workflow_info: get workflow
  create_workflow: create workflow
  run_workflow: create job
  update_workflow: update workflow
  delete_workflow: delete workflow
  list_jobs: list job
  get_job_info: get job
  cancel_job: transition job
