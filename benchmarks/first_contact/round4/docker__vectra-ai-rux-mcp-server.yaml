- name: a listed host is read by id
  kind: read-back
  steps:
    - call: list_entities
      args: {entity_type: host}
      save: {h: [id, host_id, entity_id], n: [name, host_name]}
    - call: get_host_details
      args: {host_id: '${h}'}
      has: ['${n}']
- name: a note shows on its host
  kind: read-back
  steps:
    - call: list_entities
      args: {entity_type: host}
      save: {h: [id, host_id, entity_id], n: [name, host_name]}
    - call: create_entity_note
      args: {entity_id: '${h}', entity_type: host, note: Quartz Heron triage done}
    - call: get_host_details
      args: {host_id: '${h}'}
      has: [Quartz Heron triage done]
- name: an assignment is found through its host and its analyst
  kind: link
  steps:
    - call: list_platform_users
      save: {u: [id, user_id]}
    - call: list_entities
      args: {entity_type: host}
      save: {h: [id, host_id, entity_id], n: [name, host_name]}
    - call: create_assignment
      args: {assign_to_user_id: '${u}', assign_entity_id: '${h}', assign_entity_type: host}
      save: {a: [id, assignment_id]}
    - call: get_assignment_for_entity
      args: {entity_ids: ['${h}'], entity_type: host}
      has: ['${a}']
    - call: list_assignments_for_user
      args: {user_id: '${u}'}
      has: ['${a}', '${h}']
    - call: delete_assignment
      args: {assignment_id: '${a}'}
- name: a deleted assignment cannot be read
  kind: delete
  steps:
    - call: list_platform_users
      save: {u: [id, user_id]}
    - call: list_entities
      args: {entity_type: host}
      save: {h: [id, host_id, entity_id], n: [name, host_name]}
    - call: create_assignment
      args: {assign_to_user_id: '${u}', assign_entity_id: '${h}', assign_entity_type: host}
      save: {a: [id, assignment_id]}
    - call: get_assignment_detail_by_id
      args: {assignment_id: '${a}'}
      has: ['${h}']
    - call: delete_assignment
      args: {assignment_id: '${a}'}
    - call: get_assignment_detail_by_id
      args: {assignment_id: '${a}'}
      fails: true
- name: a detection marked fixed shows that state
  kind: transition
  steps:
    - call: list_detections_with_basic_info
      args: {state: active}
      save: {d: [id, detection_id]}
    - call: mark_detection_fixed
      args: {detection_ids: ['${d}'], mark_fixed: true}
    - call: get_detection_details
      args: {detection_id: '${d}'}
      has: [fixed]
