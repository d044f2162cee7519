version: 1
entities: {}
tools:
  measure_download_speed: none
  measure_upload_speed: none
  measure_latency: none
  get_server_info: none
  measure_jitter: none
  run_complete_test: none
