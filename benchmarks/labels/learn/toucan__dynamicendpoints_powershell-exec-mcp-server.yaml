version: 1
entities: {}
tools:
  run_powershell: none
  get_system_info: none
  get_running_services: none
  get_processes: none
  get_event_logs: none
  generate_script_from_template: none
  generate_custom_script: none
  ensure_directory: none
  generate_intune_remediation_script: none
  generate_intune_script_pair: none
  generate_bigfix_relevance_script: none
  generate_bigfix_action_script: none
  generate_bigfix_script_pair: none
  run_powershell_with_progress: none
