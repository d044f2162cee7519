- name: a workspace is read back with its labels
  kind: read-back
  steps:
    - call: DAYTONA__CREATE_WORKSPACE
      args: {body: {name: quartz-heron, imageId: "ubuntu:22.04", labels: {habitat: reedbed}}}
      save: {a: [id, workspace_id]}
    - call: DAYTONA__GET_WORKSPACE
      args: {path: {workspaceId: "${a}"}}
      has: [quartz-heron, reedbed]
- name: a label filter leaves out other workspaces
  kind: filter
  steps:
    - call: DAYTONA__CREATE_WORKSPACE
      args: {body: {name: cobalt-finch, imageId: "ubuntu:22.04", labels: {habitat: orchard}}}
    - call: DAYTONA__CREATE_WORKSPACE
      args: {body: {name: cobalt-wren, imageId: "ubuntu:22.04", labels: {habitat: hedgerow}}}
    - call: DAYTONA__LIST_WORKSPACES
      args: {query: {labels: "{\"habitat\":\"orchard\"}"}}
      has: [cobalt-finch]
      lacks: [cobalt-wren]
- name: a stopped workspace says so
  kind: transition
  steps:
    - call: DAYTONA__CREATE_WORKSPACE
      args: {body: {name: basalt-otter, imageId: "ubuntu:22.04"}}
      save: {a: [id, workspace_id]}
    - call: DAYTONA__STOP_WORKSPACE
      args: {path: {workspaceId: "${a}"}}
    - call: DAYTONA__GET_WORKSPACE
      args: {path: {workspaceId: "${a}"}}
      has: [basalt-otter, '"stopp']
- name: a deleted workspace leaves the list
  kind: delete
  steps:
    - call: DAYTONA__CREATE_WORKSPACE
      args: {body: {name: saffron-newt, imageId: "ubuntu:22.04"}}
      save: {a: [id, workspace_id]}
    - call: DAYTONA__CREATE_WORKSPACE
      args: {body: {name: indigo-toad, imageId: "ubuntu:22.04"}}
    - call: DAYTONA__DELETE_WORKSPACE
      args: {path: {workspaceId: "${a}"}, query: {force: true}}
    - call: DAYTONA__LIST_WORKSPACES
      has: [indigo-toad]
      lacks: [saffron-newt]
- name: a deleted workspace cannot be started
  kind: refusal
  steps:
    - call: DAYTONA__CREATE_WORKSPACE
      args: {body: {name: onyx-walrus, imageId: "ubuntu:22.04"}}
      save: {a: [id, workspace_id]}
    - call: DAYTONA__DELETE_WORKSPACE
      args: {path: {workspaceId: "${a}"}, query: {force: true}}
    - call: DAYTONA__START_WORKSPACE
      args: {path: {workspaceId: "${a}"}}
      fails: true
