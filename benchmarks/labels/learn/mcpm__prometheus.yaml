version: 1
entities: {target: null}
tools:
  execute_query: lookup
  execute_range_query: lookup
  list_metrics: lookup
  get_metric_metadata: lookup
  get_targets: list target
