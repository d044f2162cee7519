version: 1
entities: {namespace: null, deployment: namespace, pod: namespace, cronjob: namespace, job: namespace, event: namespace, service: namespace, release: namespace, node: null}
tools:
  cleanup: none
  create_deployment: create deployment
  create_namespace: create namespace
  create_pod: create pod
  create_cronjob: create cronjob
  delete_pod: delete pod
  describe_cronjob: get cronjob
  describe_pod: get pod
  describe_deployment: get deployment
  explain_resource: lookup
  get_events: list event
  get_job_logs: none
  get_logs: none
  install_helm_chart: create release
  list_api_resources: lookup
  list_cronjobs: list cronjob
  list_deployments: list deployment
  list_jobs: list job
  list_namespaces: list namespace
  list_nodes: list node
  list_pods: list pod
  list_services: list service
  uninstall_helm_chart: delete release
  upgrade_helm_chart: update release
  port_forward: none
  stop_port_forward: none
  scale_deployment: update deployment
