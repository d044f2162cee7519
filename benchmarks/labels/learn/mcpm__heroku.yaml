version: 1
entities: {app: null, private_space: null, team: null, addon: app, dyno: app, pipeline: null}
tools:
  list_apps: list app
  get_app_info: get app
  create_app: create app
  rename_app: update app
  transfer_app: update app
  maintenance_on: transition app
  maintenance_off: transition app
  get_app_logs: none
  list_private_spaces: list private_space
  list_teams: list team
  list_addons: list addon
  get_addon_info: get addon
  create_addon: create addon
  list_addon_services: lookup
  list_addon_plans: lookup
  pg_psql: none
  pg_info: none
  pg_ps: none
  pg_locks: none
  pg_outliers: none
  pg_credentials: none
  pg_kill: none
  pg_maintenance: none
  pg_backups: none
  pg_upgrade: none
  ps_list: list dyno
  ps_scale: update dyno
  ps_restart: transition dyno
  pipelines_create: create pipeline
  pipelines_promote: none
  pipelines_list: list pipeline
  pipelines_info: get pipeline
  deploy_to_heroku: none
  deploy_one_off_dyno: none
