version: 1
entities: {organization: null, task: organization, metric: organization, circle: organization, role: organization, domain: organization, policy: organization, meeting: organization}
tools:
  holaspirit_list_tasks: list task
  holaspirit_list_metrics: list metric
  holaspirit_list_circles: list circle
  holaspirit_get_circle: get circle
  holaspirit_list_roles: list role
  holaspirit_get_role: get role
  holaspirit_list_domains: list domain
  holaspirit_list_policies: list policy
  holaspirit_list_meetings: list meeting
  holaspirit_get_meeting: get meeting
