- name: a changed network shows its new name and description only
  kind: update
  steps:
    - call: create_netbird_network
      args: {name: Quartz Heron, description: reed bed uplink}
      save: {net: [id, network_id]}
    - call: update_netbird_network
      args: {network_id: "${net}", name: Quartz Egret, description: salt pan uplink}
    - call: get_netbird_network
      args: {network_id: "${net}"}
      has: [Quartz Egret, salt pan uplink]
      lacks: [Quartz Heron, reed bed uplink]
- name: resources stay in their own network
  kind: scope
  steps:
    - call: create_netbird_group
      args: {name: Basalt Keepers}
      save: {group: [id, group_id]}
    - call: create_netbird_network
      args: {name: Basalt River}
      save: {first: [id, network_id]}
    - call: create_netbird_network
      args: {name: Basalt Forest}
      save: {second: [id, network_id]}
    - call: create_netbird_network_resource
      args: {network_id: "${first}", name: Basalt Otter, address: 192.0.2.0/28, enabled: true, groups: ["${group}"]}
    - call: create_netbird_network_resource
      args: {network_id: "${second}", name: Basalt Marten, address: 198.51.100.0/28, enabled: true, groups: ["${group}"]}
    - call: list_netbird_network_resources
      args: {network_id: "${first}"}
      has: [Basalt Otter, 192.0.2.0/28]
      lacks: [Basalt Marten]
    - call: list_netbird_network_resources
      args: {network_id: "${second}"}
      has: [Basalt Marten]
      lacks: [Basalt Otter]
- name: a deleted group is gone and its neighbour stays
  kind: delete
  steps:
    - call: create_netbird_group
      args: {name: Saffron Newt}
      save: {gone: [id, group_id]}
    - call: create_netbird_group
      args: {name: Indigo Toad}
    - call: delete_netbird_group
      args: {group_id: "${gone}"}
    - call: list_netbird_groups
      has: [Indigo Toad]
      lacks: [Saffron Newt]
    - call: get_netbird_group
      args: {group_id: "${gone}"}
      fails: true
- name: a group created with a peer shows that peer
  kind: link
  steps:
    - call: list_netbird_peers
      save: {peer: [id, peer_id]}
    - call: create_netbird_group
      args: {name: Cobalt Finch, peers: ["${peer}"]}
      save: {group: [id, group_id]}
    - call: get_netbird_group
      args: {group_id: "${group}"}
      has: [Cobalt Finch, "${peer}"]
- name: only the policies that use a group are listed for it
  kind: filter
  steps:
    - call: create_netbird_group
      args: {name: Garnet Moths}
      save: {first: [id, group_id]}
    - call: create_netbird_group
      args: {name: Jasper Crickets}
      save: {second: [id, group_id]}
    - call: create_netbird_policy
      args: {name: Garnet Lamp Access, enabled: true, rules: [{name: lamp rule, enabled: true, action: accept, bidirectional: true, protocol: all, sources: ["${first}"], destinations: ["${first}"]}]}
    - call: create_netbird_policy
      args: {name: Jasper Hearth Access, enabled: true, rules: [{name: hearth rule, enabled: true, action: accept, bidirectional: true, protocol: all, sources: ["${second}"], destinations: ["${second}"]}]}
    - call: list_policies_by_group
      args: {group_id: "${first}"}
      has: [Garnet Lamp Access]
      lacks: [Jasper Hearth Access]
- name: a group cannot be deleted until its policy is
  kind: refusal
  steps:
    - call: create_netbird_group
      args: {name: Topaz Ibis}
      save: {group: [id, group_id]}
    - call: create_netbird_policy
      args: {name: Topaz Roost Access, enabled: true, rules: [{name: roost rule, enabled: true, action: accept, bidirectional: true, protocol: all, sources: ["${group}"], destinations: ["${group}"]}]}
      save: {policy: [id, policy_id]}
    - call: delete_netbird_group
      args: {group_id: "${group}"}
      fails: true
    - call: get_netbird_group
      args: {group_id: "${group}"}
      has: [Topaz Ibis]
    - call: delete_netbird_policy
      args: {policy_id: "${policy}"}
    - call: delete_netbird_group
      args: {group_id: "${group}"}
    - call: list_netbird_groups
      lacks: [Topaz Ibis]
- name: a setup key is read back by id and listed
  kind: read-back
  steps:
    - call: create_netbird_setup_key
      args: {name: Onyx Walrus, type: one-off, expires_in: 172800, auto_groups: [], usage_limit: 1}
      save: {key: [id, key_id]}
    - call: get_netbird_setup_key
      args: {key_id: "${key}"}
      has: [Onyx Walrus, one-off]
    - call: list_netbird_setup_keys
      has: [Onyx Walrus]
