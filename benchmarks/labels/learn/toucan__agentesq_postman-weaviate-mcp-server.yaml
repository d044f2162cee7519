version: 1
entities: {collection: null, classification: null, shard: collection, tenant: collection, object: collection, property: collection, backup: null, restore: backup}
tools:
  get_instance_metadata: none
  check_weaviate_readiness: none
  list_available_endpoints: none
  get_raft_cluster_statistics: none
  get_oidc_discovery_info: none
  get_node_info: none
  get_class_schema: get collection
  view_classification: get classification
  get_shard_status: list shard
  check_liveness: none
  remove_collection: delete collection
  get_tenants: list tenant
  get_schema: list collection
  delete_tenants: delete tenant
  delete_object: delete object
  get_backup_status: get backup
  update_shard_status: update shard
  update_object: update object
  update_collection: update collection
  perform_batched_graphql_queries: none
  check_tenant_exists: get tenant
  create_tenant: create tenant
  get_restore_process_status: get restore
  add_cross_reference: link object
  check_object_exists: get object
  batch_create_objects: create object
  batch_create_cross_references: link object
  get_object: get object
  update_tenant: update tenant
  replace_cross_references: update object
  start_backup_process: create backup
  batch_delete_objects: delete object
  delete_cross_reference: unlink object
  start_restoration_process: create restore
  validate_object: none
  add_property: create property
  create_collection: create collection
