- name: a removed volume leaves the list
  kind: delete
  steps:
    - call: create_volume
      args: {name: quartz-heron}
    - call: create_volume
      args: {name: quartz-egret}
    - call: remove_volume
      args: {volume_name: quartz-heron}
    - call: list_volumes
      has: [quartz-egret]
      lacks: [quartz-heron]
- name: a removed network leaves the list
  kind: delete
  steps:
    - call: create_network
      args: {name: basalt-otter}
      save: {n: [id, network_id, short_id]}
    - call: create_network
      args: {name: basalt-marten}
    - call: remove_network
      args: {network_id: '${n}'}
    - call: list_networks
      has: [basalt-marten]
      lacks: [basalt-otter]
- name: a container is in the default list only while it runs
  kind: transition
  steps:
    - call: pull_image
      args: {repository: nginx, tag: alpine}
    - call: create_container
      args: {image: 'nginx:alpine', name: cobalt-finch}
      save: {k: [id, container_id, short_id]}
    - call: list_containers
      lacks: [cobalt-finch]
    - call: start_container
      args: {container_id: '${k}'}
    - call: list_containers
      has: [cobalt-finch]
    - call: stop_container
      args: {container_id: '${k}'}
    - call: list_containers
      lacks: [cobalt-finch]
    - call: list_containers
      args: {all: true}
      has: [cobalt-finch]
- name: a container is removed by name
  kind: delete
  steps:
    - call: pull_image
      args: {repository: nginx, tag: alpine}
    - call: create_container
      args: {image: 'nginx:alpine', name: mossy-newt}
      save: {k: [id, container_id, short_id]}
    - call: create_container
      args: {image: 'nginx:alpine', name: dusty-shrew}
      save: {k: [id, container_id, short_id]}
    - call: remove_container
      args: {container_id: mossy-newt}
    - call: list_containers
      args: {all: true}
      has: [dusty-shrew]
      lacks: [mossy-newt]
- name: the label filter leaves out other networks
  kind: filter
  steps:
    - call: create_network
      args: {name: amber-lynx, labels: {lane: saffron}}
    - call: create_network
      args: {name: slate-hare, labels: {lane: indigo}}
    - call: list_networks
      args: {filters: {label: [lane=saffron]}}
      has: [amber-lynx]
      lacks: [slate-hare]
- name: a container name cannot be used twice
  kind: refusal
  steps:
    - call: pull_image
      args: {repository: nginx, tag: alpine}
    - call: create_container
      args: {image: 'nginx:alpine', name: ivory-tern}
      save: {k: [id, container_id, short_id]}
    - call: create_container
      args: {image: 'nginx:alpine', name: ivory-tern}
      fails: true
