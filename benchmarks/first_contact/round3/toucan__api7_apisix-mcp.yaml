- name: patching a route keeps its other fields
  kind: update
  steps:
    - call: create_route
      args: {route: {name: quartz-heron, uri: /tide-gauges, desc: first sketch, upstream: {nodes: [{host: backend.example.com, port: 8080, weight: 1}]}}}
      save: {route: [id, route_id]}
    - call: update_route
      args: {id: "${route}", route: {desc: agreed layout}}
    - call: get_resource
      args: {type: routes, id: "${route}"}
      has: [quartz-heron, /tide-gauges, agreed layout]
      lacks: [first sketch]
- name: the name filter keeps only the matching route
  kind: filter
  steps:
    - call: create_route
      args: {route: {name: basalt-otter, uri: /kelp-lines, upstream: {nodes: [{host: backend.example.com, port: 8080, weight: 1}]}}}
      save: {route: [id, route_id]}
    - call: create_route
      args: {route: {name: cobalt-finch, uri: /seed-hoppers, upstream: {nodes: [{host: backend.example.com, port: 8080, weight: 1}]}}}
      save: {other: [id, route_id]}
    - call: get_resource
      args: {type: routes, name: basalt-otter}
      has: [/kelp-lines]
      lacks: [/seed-hoppers]
- name: a deleted route leaves the list
  kind: delete
  steps:
    - call: create_route
      args: {route: {name: saffron-newt, uri: /pond-pumps, upstream: {nodes: [{host: backend.example.com, port: 8080, weight: 1}]}}}
      save: {gone: [id, route_id]}
    - call: create_route
      args: {route: {name: saffron-toad, uri: /log-piles, upstream: {nodes: [{host: backend.example.com, port: 8080, weight: 1}]}}}
      save: {kept: [id, route_id]}
    - call: delete_resource
      args: {type: routes, id: "${gone}"}
    - call: get_resource
      args: {type: routes}
      has: [saffron-toad]
      lacks: [saffron-newt]
- name: a service leads to its upstream
  kind: link
  steps:
    - call: create_upstream
      args: {upstream: {name: garnet-moth, nodes: [{host: backend.example.com, port: 8080, weight: 1}]}}
      save: {upstream: [id, upstream_id]}
    - call: create_service
      args: {service: {name: lantern-front, upstream_id: "${upstream}"}}
      save: {service: [id, service_id]}
    - call: get_resource
      args: {type: services, id: "${service}"}
      has: [lantern-front]
      save: {linked: [upstream_id]}
    - call: get_resource
      args: {type: upstreams, id: "${linked}"}
      has: [garnet-moth]
      lacks: [lantern-front]
- name: writing a consumer twice replaces it
  kind: update
  steps:
    - call: create_or_update_consumer
      args: {username: onyx_walrus, desc: floe trial account}
    - call: create_or_update_consumer
      args: {username: onyx_walrus, desc: floe paying account}
    - call: get_resource
      args: {type: consumers}
      has: [onyx_walrus, floe paying account]
      lacks: [floe trial account]
- name: credentials stay with their consumer until deleted
  kind: scope
  steps:
    - call: create_or_update_consumer
      args: {username: topaz_ibis}
    - call: create_or_update_consumer
      args: {username: topaz_stork}
    - call: create_or_update_credential
      args: {username: topaz_ibis, id: pylon-one, credential: {name: pylon-one, desc: pylon nest camera, plugins: {key-auth: {key: invented-pylon-one}}}}
    - call: create_or_update_credential
      args: {username: topaz_stork, id: chimney-one, credential: {name: chimney-one, desc: chimney perch sensor, plugins: {key-auth: {key: invented-chimney-one}}}}
    - call: get_credential
      args: {username: topaz_ibis}
      has: [pylon nest camera]
      lacks: [chimney perch sensor]
    - call: delete_credential
      args: {username: topaz_ibis, id: pylon-one}
    - call: get_credential
      args: {username: topaz_ibis}
      lacks: [pylon nest camera]
    - call: get_credential
      args: {username: topaz_stork}
      has: [chimney perch sensor]
