version: 1
entities: {feature: null, clarification: feature, phase: feature, task: phase}
tools:
  start_feature_clarification: create feature
  provide_clarification: create clarification
  generate_prd: none
  create_phase: create phase
  update_phase_status: update phase
  add_task: create task
  update_task_status: update task
  get_next_phase_action: none
  get_document_path: none
  save_document: none
