version: 1
entities: {app: null}
tools:
  app_list: list app
  app_delete: delete app
  app_create: create app
  app_serve: none
  app_stop_server: none
  app_open: none
  app_refresh: none
  app_response: none
  app_error: none
