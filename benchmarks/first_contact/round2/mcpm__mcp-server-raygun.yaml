- name: an invitation is read by id and listed
  kind: read-back
  steps:
    - call: send_invitation
      args: {emailAddress: quartz.heron@example.com}
      save: {invitation: [identifier, invitation_identifier, id, invitation_id]}
    - call: get_invitation
      args: {invitationIdentifier: "${invitation}"}
      has: [quartz.heron@example.com]
    - call: list_invitations
      args: {count: 100}
      has: [quartz.heron@example.com]
- name: a deployment with a new comment keeps its owner
  kind: update
  steps:
    - call: list_applications
      save: {app: [identifier, application_identifier, id, application_id]}
    - call: list_deployments
      args: {applicationIdentifier: "${app}"}
      save: {deployment: [identifier, deployment_identifier, id, deployment_id]}
    - call: update_deployment
      args: {applicationIdentifier: "${app}", deploymentIdentifier: "${deployment}", ownerName: Basalt Otter, comment: floats on kelp}
    - call: update_deployment
      args: {applicationIdentifier: "${app}", deploymentIdentifier: "${deployment}", comment: cracks urchins}
    - call: get_deployment
      args: {applicationIdentifier: "${app}", deploymentIdentifier: "${deployment}"}
      has: [Basalt Otter, cracks urchins]
      lacks: [floats on kelp]
- name: an error group is ignored, reactivated and resolved
  kind: transition
  steps:
    - call: list_applications
      save: {app: [identifier, application_identifier, id, application_id]}
    - call: list_error_groups
      args: {applicationIdentifier: "${app}"}
      save: {group: [identifier, error_group_identifier, id, error_group_id]}
    - call: ignore_error_group
      args: {applicationIdentifier: "${app}", errorGroupIdentifier: "${group}"}
    - call: get_error_group
      args: {applicationIdentifier: "${app}", errorGroupIdentifier: "${group}"}
      has: ['"ignored"']
    - call: activate_error_group
      args: {applicationIdentifier: "${app}", errorGroupIdentifier: "${group}"}
    - call: get_error_group
      args: {applicationIdentifier: "${app}", errorGroupIdentifier: "${group}"}
      has: ['"active"']
      lacks: ['"ignored"']
    - call: resolve_error_group
      args: {applicationIdentifier: "${app}", errorGroupIdentifier: "${group}", version: 7.3.1}
    - call: get_error_group
      args: {applicationIdentifier: "${app}", errorGroupIdentifier: "${group}"}
      has: ['"resolved"']
- name: a source map takes a new address
  kind: update
  steps:
    - call: list_applications
      save: {app: [identifier, application_identifier, id, application_id]}
    - call: list_source_maps
      args: {applicationIdentifier: "${app}"}
      save: {map: [identifier, source_map_identifier, id, source_map_id]}
    - call: update_source_map
      args: {applicationIdentifier: "${app}", sourceMapIdentifier: "${map}", uri: "https://example.com/garnet-moth.js.map"}
    - call: get_source_map
      args: {applicationIdentifier: "${app}", sourceMapIdentifier: "${map}"}
      has: [garnet-moth.js.map]
- name: a deleted deployment is neither listed nor read
  kind: delete
  steps:
    - call: list_applications
      save: {app: [identifier, application_identifier, id, application_id]}
    - call: list_deployments
      args: {applicationIdentifier: "${app}"}
      save: {deployment: [identifier, deployment_identifier, id, deployment_id]}
    - call: update_deployment
      args: {applicationIdentifier: "${app}", deploymentIdentifier: "${deployment}", comment: Saffron Newt rollout}
    - call: list_deployments
      args: {applicationIdentifier: "${app}", count: 100}
      has: [Saffron Newt rollout]
    - call: delete_deployment
      args: {applicationIdentifier: "${app}", deploymentIdentifier: "${deployment}"}
    - call: list_deployments
      args: {applicationIdentifier: "${app}", count: 100}
      lacks: [Saffron Newt rollout]
    - call: get_deployment
      args: {applicationIdentifier: "${app}", deploymentIdentifier: "${deployment}"}
      fails: true
- name: the newest invitations come one to a page
  kind: paging
  steps:
    - call: send_invitation
      args: {emailAddress: onyx.walrus@example.com}
    - call: send_invitation
      args: {emailAddress: onyx.narwhal@example.com}
    - call: list_invitations
      args: {orderBy: [createdAt desc], count: 1}
      has: [onyx.narwhal]
      lacks: [onyx.walrus]
    - call: list_invitations
      args: {orderBy: [createdAt desc], count: 1, offset: 1}
      has: [onyx.walrus]
      lacks: [onyx.narwhal]
