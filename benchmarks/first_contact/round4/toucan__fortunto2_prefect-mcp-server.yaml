- name: a flow is the same by id and by name
  kind: read-back
  steps:
    - call: list_flows
      save: {f: [id, flow_id], n: [name]}
    - call: get_flow_by_id
      args: {flow_id: '${f}'}
      has: ['${n}']
    - call: get_flow_by_name
      args: {name: '${n}'}
      has: ['${f}']
- name: a new run keeps its name and deployment
  kind: read-back
  steps:
    - call: list_deployments
      save: {d: [id, deployment_id]}
    - call: create_flow_run_from_deployment
      args: {deployment_id: '${d}', name: quartz-heron}
      save: {r: [flow_run_id, id]}
    - call: get_flow_run_by_id
      args: {flow_run_id: '${r}'}
      has: [quartz-heron, '${d}']
- name: cancelling changes only that run
  kind: transition
  steps:
    - call: list_deployments
      save: {d: [id, deployment_id]}
    - call: create_flow_run_from_deployment
      args: {deployment_id: '${d}', name: basalt-otter}
      save: {r: [flow_run_id, id]}
    - call: create_flow_run_from_deployment
      args: {deployment_id: '${d}', name: basalt-marten}
      save: {s: [flow_run_id, id]}
    - call: cancel_flow_run
      args: {flow_run_id: '${r}'}
    - call: get_flow_run_by_id
      args: {flow_run_id: '${r}'}
      has: [basalt-otter, cancel]
    - call: get_flow_run_by_id
      args: {flow_run_id: '${s}'}
      has: [basalt-marten]
      lacks: [cancelled, cancelling]
- name: a run is listed under the flow of its deployment
  kind: scope
  steps:
    - call: list_deployments
      save: {d: [id, deployment_id], f: [flow_id]}
    - call: create_flow_run_from_deployment
      args: {deployment_id: '${d}', name: cobalt-finch}
      save: {r: [flow_run_id, id]}
    - call: list_flow_runs
      args: {flow_id: '${f}', limit: 200}
      has: [cobalt-finch]
- name: a fresh run is not among the failed ones
  kind: filter
  steps:
    - call: list_deployments
      save: {d: [id, deployment_id]}
    - call: create_flow_run_from_deployment
      args: {deployment_id: '${d}', name: mossy-newt}
      save: {r: [flow_run_id, id]}
    - call: list_flow_runs
      args: {limit: 200}
      has: [mossy-newt]
    - call: search_flow_runs_by_state
      args: {state_type: FAILED, limit: 200}
      lacks: [mossy-newt]
- name: an offset skips the first flow
  kind: paging
  steps:
    - call: list_flows
      args: {limit: 1}
      save: {f: [id, flow_id]}
    - call: list_flows
      args: {limit: 1, offset: 1}
      lacks: ['${f}']
