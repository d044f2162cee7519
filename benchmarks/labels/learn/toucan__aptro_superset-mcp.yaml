version: 1
entities: {dashboard: null, chart: null, database: null, table: database, schema: database, catalog: database, dataset: database, saved_query: null, query: null, activity: null, user: null, role: null, tag: null, tagged_object: null, form_data: null, permalink: null}
tools:
  superset_auth_check_token_validity: none
  superset_auth_refresh_token: none
  superset_auth_authenticate_user: none
  superset_dashboard_list: list dashboard
  superset_dashboard_get_by_id: get dashboard
  superset_dashboard_create: create dashboard
  superset_dashboard_update: update dashboard
  superset_dashboard_delete: delete dashboard
  superset_chart_list: list chart
  superset_chart_get_by_id: get chart
  superset_chart_create: create chart
  superset_chart_update: update chart
  superset_chart_delete: delete chart
  superset_database_list: list database
  superset_database_get_by_id: get database
  superset_database_create: create database
  superset_database_get_tables: list table
  superset_database_schemas: list schema
  superset_database_test_connection: none
  superset_database_update: update database
  superset_database_delete: delete database
  superset_database_get_catalogs: list catalog
  superset_database_get_connection: get database
  superset_database_get_function_names: lookup
  superset_database_get_related_objects: none
  superset_database_validate_sql: none
  superset_database_validate_parameters: none
  superset_dataset_list: list dataset
  superset_dataset_get_by_id: get dataset
  superset_dataset_create: create dataset
  superset_sqllab_execute_query: none
  superset_sqllab_get_saved_queries: list saved_query
  superset_sqllab_format_sql: compute
  superset_sqllab_get_results: none
  superset_sqllab_estimate_query_cost: none
  superset_sqllab_export_query_results: none
  superset_sqllab_get_bootstrap_data: none
  superset_saved_query_get_by_id: get saved_query
  superset_saved_query_create: create saved_query
  superset_query_stop: transition query
  superset_query_list: list query
  superset_query_get_by_id: get query
  superset_activity_get_recent: list activity
  superset_user_get_current: get user
  superset_user_get_roles: list role
  superset_tag_list: list tag
  superset_tag_create: create tag
  superset_tag_get_by_id: get tag
  superset_tag_objects: list tagged_object
  superset_tag_delete: delete tag
  superset_tag_object_add: link tagged_object
  superset_tag_object_remove: unlink tagged_object
  superset_explore_form_data_create: create form_data
  superset_explore_form_data_get: get form_data
  superset_explore_permalink_create: create permalink
  superset_explore_permalink_get: get permalink
  superset_menu_get: none
  superset_config_get_base_url: none
  superset_advanced_data_type_convert: compute
  superset_advanced_data_type_list: lookup
