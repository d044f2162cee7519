version: 1
entities: {flow: null, flow_run: flow, deployment: flow}
tools:
  get_flow_by_id: get flow
  get_flow_by_name: get flow
  list_flows: list flow
  search_flows: list flow
  get_flow_run_by_id: get flow_run
  list_flow_runs: list flow_run
  search_flow_runs_by_state: list flow_run
  cancel_flow_run: transition flow_run
  get_deployment_by_id: get deployment
  get_deployment_by_name: get deployment
  list_deployments: list deployment
  search_deployments_by_status: list deployment
  create_flow_run_from_deployment: create flow_run
  filter_flows: list flow
  filter_flow_runs: list flow_run
  filter_deployments: list deployment
  create_flow_run: create flow_run
