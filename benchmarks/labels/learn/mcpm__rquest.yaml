version: 1
entities: {}
tools:
  http_get: none
  http_post: none
  http_put: none
  http_delete: none
  http_patch: none
  http_head: none
  http_options: none
  http_trace: none
  get_stored_response: none
  get_stored_response_with_markdown: none
  get_model_state: none
  restart_model_loading: none
