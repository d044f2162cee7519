version: 1
entities: {resource: null, release: null, node: null}
tools:
  cleanup: none
  kubectl_get: list resource
  kubectl_describe: get resource
  kubectl_apply: upsert resource
  kubectl_delete: delete resource
  kubectl_create: create resource
  kubectl_logs: none
  kubectl_scale: update resource
  kubectl_patch: update resource
  kubectl_rollout: multi
  kubectl_context: multi
  kubectl_reconnect: none
  explain_resource: lookup
  install_helm_chart: create release
  upgrade_helm_chart: update release
  uninstall_helm_chart: delete release
  node_management: multi
  port_forward: none
  stop_port_forward: none
  exec_in_pod: none
  list_api_resources: lookup
  kubectl_generic: none
  ping: none
