version: 1
entities: {cluster: null}
tools:
  kubectl_executor: none
  clusters: list cluster
  connect_cluster_via_admin: none
  apply_service_account_with_cluster_role: none
