version: 1
entities: {route: null, service: null, upstream: null, consumer: null, credential: consumer, ssl: null, global_rule: null, consumer_group: null, plugin_config: null, plugin_metadata: null, stream_route: null, secret: null, proto: null, resource: null}
tools:
  get_resource: list resource
  delete_resource: delete resource
  send_request_to_gateway: none
  create_route: create route
  update_route: update route
  create_service: create service
  update_service: update service
  create_upstream: create upstream
  update_upstream: update upstream
  create_or_update_consumer: upsert consumer
  get_credential: get credential
  create_or_update_credential: upsert credential
  delete_credential: delete credential
  create_ssl: create ssl
  update_ssl: update ssl
  create_global_rule: create global_rule
  update_global_rule: update global_rule
  create_consumer_group: create consumer_group
  update_consumer_group: update consumer_group
  get_all_plugin_names: lookup
  get_plugin_schema: lookup
  get_plugin_metadata: get plugin_metadata
  create_plugin_config: create plugin_config
  update_plugin_config: update plugin_config
  create_or_update_plugin_metadata: upsert plugin_metadata
  delete_plugin_metadata: delete plugin_metadata
  create_or_update_stream_route: upsert stream_route
  get_secret_by_id: get secret
  create_secret: create secret
  update_secret: update secret
  delete_secret: delete secret
  create_or_update_proto: upsert proto
