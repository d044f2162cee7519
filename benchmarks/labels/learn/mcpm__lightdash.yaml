version: 1
entities: {project: null, space: project, chart: project, dashboard: project, custom_metric: project, table: project, metric: project, user_attribute: null}
tools:
  lightdash_list_projects: list project
  lightdash_get_project: get project
  lightdash_list_spaces: list space
  lightdash_list_charts: list chart
  lightdash_list_dashboards: list dashboard
  lightdash_get_custom_metrics: list custom_metric
  lightdash_get_catalog: list table
  lightdash_get_metrics_catalog: list metric
  lightdash_get_charts_as_code: list chart
  lightdash_get_dashboards_as_code: list dashboard
  lightdash_get_metadata: get table
  lightdash_get_analytics: lookup
  lightdash_get_user_attributes: list user_attribute
