version: 1
entities: {artifact: null, object: null, attribute: object, record: object, timeline_event: record, relationship_definition: null, relationship: relationship_definition, list: object, task: null, note: null, integration: null, notification: null, notification_preference: null, notification_rule: null}
tools:
  register: none
  query_context: none
  add_context: create artifact
  get_artifact_status: get artifact
  create_list_job: none
  get_list_job_status: none
  search_records: list record
  search_entities: list record
  create_object: create object
  get_object: get object
  list_objects: list object
  update_object: update object
  delete_object: delete object
  create_attribute: create attribute
  update_attribute: update attribute
  delete_attribute: delete attribute
  create_record: create record
  upsert_record: upsert record
  get_record: get record
  update_record: update record
  delete_record: delete record
  list_records: list record
  get_record_timeline: list timeline_event
  create_relationship_definition: create relationship_definition
  list_relationship_definitions: list relationship_definition
  delete_relationship_definition: delete relationship_definition
  create_relationship: create relationship
  delete_relationship: delete relationship
  list_object_lists: list list
  create_list: create list
  get_list: get list
  delete_list: delete list
  add_list_member: link list
  upsert_list_member: link list
  list_list_records: list record
  update_list_record: update record
  delete_list_record: unlink list
  create_task: create task
  list_tasks: list task
  get_task: get task
  update_task: update task
  delete_task: delete task
  create_note: create note
  list_notes: list note
  get_note: get note
  update_note: update note
  delete_note: delete note
  get_insights: lookup
  scan_files: none
  ingest_context_files: none
  list_integrations: list integration
  connect_integration: none
  get_connect_status: none
  disconnect_integration: delete integration
  get_notifications: list notification
  get_notification_preferences: get notification_preference
  set_notification_preferences: update notification_preference
  create_notification_rule: create notification_rule
  list_notification_rules: list notification_rule
  delete_notification_rule: delete notification_rule
