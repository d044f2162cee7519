- name: a profile is listed by its id
  kind: read-back
  steps:
    - call: create-group
      args: {groupName: Quartz Waders}
      save: {group: [group_id, id]}
    - call: create-browser
      args: {groupId: "${group}", name: Quartz Heron, domainName: reedbed.example.com, userProxyConfig: {proxy_soft: no_proxy}}
      save: {browser: [user_id, id, browser_id, profile_id]}
    - call: get-browser-list
      args: {id: "${browser}"}
      has: [Quartz Heron, reedbed.example.com]
- name: a renamed profile keeps its domain
  kind: update
  steps:
    - call: create-group
      args: {groupName: Basalt Swimmers}
      save: {group: [group_id, id]}
    - call: create-browser
      args: {groupId: "${group}", name: Basalt Otter, domainName: kelp.example.com, userProxyConfig: {proxy_soft: no_proxy}}
      save: {browser: [user_id, id, browser_id, profile_id]}
    - call: update-browser
      args: {userId: "${browser}", name: Basalt Marten}
    - call: get-browser-list
      args: {groupId: "${group}"}
      has: [Basalt Marten, kelp.example.com]
      lacks: [Basalt Otter]
- name: part of a group name finds only that group
  kind: search
  steps:
    - call: create-group
      args: {groupName: Cobalt Finches, remark: hoard tamarind}
    - call: create-group
      args: {groupName: Umber Voles, remark: dig culverts}
    - call: get-group-list
      args: {groupName: Cobalt}
      has: [Cobalt Finches]
      lacks: [Umber Voles]
- name: a deleted profile is gone and its neighbour stays
  kind: delete
  steps:
    - call: create-group
      args: {groupName: Pond Dwellers}
      save: {group: [group_id, id]}
    - call: create-browser
      args: {groupId: "${group}", name: Saffron Newt, userProxyConfig: {proxy_soft: no_proxy}}
      save: {browser: [user_id, id, browser_id, profile_id]}
    - call: create-browser
      args: {groupId: "${group}", name: Indigo Shrew, userProxyConfig: {proxy_soft: no_proxy}}
    - call: delete-browser
      args: {userIds: ["${browser}"]}
    - call: get-browser-list
      args: {groupId: "${group}", size: 100}
      has: [Indigo Shrew]
      lacks: [Saffron Newt]
- name: a moved profile is listed only in its new group
  kind: scope
  steps:
    - call: create-group
      args: {groupName: Porch Insects}
      save: {first: [group_id, id]}
    - call: create-group
      args: {groupName: Attic Insects}
      save: {second: [group_id, id]}
    - call: create-browser
      args: {groupId: "${first}", name: Garnet Moth, userProxyConfig: {proxy_soft: no_proxy}}
      save: {browser: [user_id, id, browser_id, profile_id]}
    - call: create-browser
      args: {groupId: "${first}", name: Jasper Cricket, userProxyConfig: {proxy_soft: no_proxy}}
    - call: move-browser
      args: {groupId: "${second}", userIds: ["${browser}"]}
    - call: get-browser-list
      args: {groupId: "${second}", size: 100}
      has: [Garnet Moth]
      lacks: [Jasper Cricket]
    - call: get-browser-list
      args: {groupId: "${first}", size: 100}
      has: [Jasper Cricket]
      lacks: [Garnet Moth]
- name: a renamed group loses its old name
  kind: update
  steps:
    - call: create-group
      args: {groupName: Topaz Ibises}
      save: {group: [group_id, id]}
    - call: update-group
      args: {groupId: "${group}", groupName: Topaz Storks}
    - call: get-group-list
      args: {size: 100}
      has: [Topaz Storks]
      lacks: [Topaz Ibises]
- name: the second page holds what the first left out
  kind: paging
  steps:
    - call: create-group
      args: {groupName: Arctic Divers}
      save: {group: [group_id, id]}
    - call: create-browser
      args: {groupId: "${group}", name: Onyx Walrus, userProxyConfig: {proxy_soft: no_proxy}}
    - call: create-browser
      args: {groupId: "${group}", name: Onyx Narwhal, userProxyConfig: {proxy_soft: no_proxy}}
    - call: get-browser-list
      args: {groupId: "${group}", size: 1, page: 1, sort: serial_number, order: asc}
      has: [Onyx Walrus]
      lacks: [Onyx Narwhal]
    - call: get-browser-list
      args: {groupId: "${group}", size: 1, page: 2, sort: serial_number, order: asc}
      has: [Onyx Narwhal]
      lacks: [Onyx Walrus]
