version: 1
entities: {}
tools:
  get_event_schedule: lookup
  get_event_info: lookup
  get_session_results: lookup
  get_driver_info: lookup
  analyze_driver_performance: lookup
  compare_drivers: lookup
  get_telemetry: lookup
  get_championship_standings: lookup
