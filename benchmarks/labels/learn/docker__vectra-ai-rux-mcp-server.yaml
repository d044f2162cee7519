version: 1
entities: {entity: null, detection: entity, assignment: entity, note: entity, user: null}
tools:
  get_detection_details: get detection
  list_detections_with_details: list detection
  get_detection_count: list detection
  get_detection_pcap: none
  list_entity_detections: list detection
  list_detections_with_basic_info: list detection
  get_detection_summary: get detection
  list_detection_ids: list detection
  list_entities: list entity
  get_account_details: get entity
  lookup_entity_info_by_name: list entity
  get_host_details: get entity
  lookup_host_by_ip: list entity
  list_assignments: list assignment
  list_assignments_for_user: list assignment
  get_assignment_detail_by_id: get assignment
  get_assignment_for_entity: list assignment
  create_assignment: create assignment
  create_entity_note: create note
  mark_detection_fixed: transition detection
  delete_assignment: delete assignment
  list_platform_users: list user
  list_lockdown_entities: list entity
  Summarize Detection: get detection
  Visualize Entity Detections: none
