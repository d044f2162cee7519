version: 1
entities: {namespace: null, pod: namespace, deployment: namespace, resource: namespace, cluster_role: null, configmap: namespace, event: namespace, node: null, role: namespace, secret: namespace, service: namespace, release: namespace}
tools:
  check_pod_health: none
  create_deployment: create deployment
  delete_resource: delete resource
  get_api_resources: lookup
  get_cluster_roles: list cluster_role
  get_configmaps: list configmap
  get_current_context: none
  get_deployments: list deployment
  get_events: list event
  get_logs: none
  get_namespaces: list namespace
  get_nodes: list node
  get_pod_events: list event
  get_pods: list pod
  get_rbac_roles: list role
  get_resource_usage: lookup
  get_secrets: list secret
  get_services: list service
  health_check: none
  install_helm_chart: create release
  kubectl_explain: lookup
  port_forward: none
  scale_deployment: update deployment
  switch_context: none
  uninstall_helm_chart: delete release
  upgrade_helm_chart: update release
