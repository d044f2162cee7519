version: 1
entities: {}
tools:
  get_booted_sim_id: none
  ui_describe_all: none
  ui_tap: none
  ui_type: none
  ui_swipe: none
  ui_describe_point: none
  screenshot: none
  record_video: none
  stop_recording: none
