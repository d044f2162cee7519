version: 1
entities: {entity: null, automation: null, state_change: entity}
tools:
  get_version: none
  get_entity: get entity
  entity_action: transition entity
  list_entities: list entity
  search_entities_tool: list entity
  domain_summary_tool: lookup
  system_overview: lookup
  list_automations: list automation
  restart_ha: none
  call_service_tool: none
  get_history: list state_change
  get_error_log: none
