- name: a flow is read with its description and phases
  kind: read-back
  steps:
    - call: create_flow
      args: {name: Quartz Heron, description: counts waders at dusk, phases: [{id: 1, name: Reedbed sweep}], tasks: []}
      save: {flow: [configuration_id, id, flow_id, config_id]}
    - call: get_flow
      args: {configuration_id: "${flow}"}
      has: [Quartz Heron, counts waders at dusk, Reedbed sweep]
- name: a configuration takes a new name and parameters
  kind: update
  steps:
    - call: find_component_id
      args: {query: generic extractor}
      save: {component: [component_id, id]}
    - call: create_config
      args: {component_id: "${component}", name: Basalt Otter, description: pulls sightings, parameters: {api: {baseUrl: "https://kelp.example.com/"}, config: {jobs: [{endpoint: sightings}]}}}
      save: {config: [configuration_id, id, config_id]}
    - call: update_config
      args: {component_id: "${component}", configuration_id: "${config}", change_description: new source, name: Basalt Marten, description: pulls sightings, parameters: {api: {baseUrl: "https://pine.example.com/"}, config: {jobs: [{endpoint: sightings}]}}}
    - call: get_config
      args: {component_id: "${component}", configuration_id: "${config}"}
      has: [Basalt Marten, pine.example.com]
      lacks: [Basalt Otter, kelp.example.com]
- name: listing by flow id leaves out other flows
  kind: filter
  steps:
    - call: create_flow
      args: {name: Saffron Newt, description: skims the pond, phases: [{id: 1, name: Gather}], tasks: []}
      save: {flow: [configuration_id, id, flow_id, config_id]}
    - call: create_flow
      args: {name: Indigo Shrew, description: rakes the bank, phases: [{id: 1, name: Gather}], tasks: []}
    - call: list_flows
      has: [Saffron Newt, Indigo Shrew]
    - call: list_flows
      args: {flow_ids: ["${flow}"]}
      has: [Saffron Newt]
      lacks: [Indigo Shrew]
- name: a name prefix finds only its flow
  kind: search
  steps:
    - call: create_flow
      args: {name: Cobalt Finch, description: hoards tamarind, phases: [{id: 1, name: Gather}], tasks: []}
    - call: create_flow
      args: {name: Umber Vole, description: digs culverts, phases: [{id: 1, name: Gather}], tasks: []}
    - call: search
      args: {name_prefixes: [Cobal]}
      has: [Cobalt Finch]
      lacks: [Umber Vole]
- name: a bucket's description is replaced
  kind: update
  steps:
    - call: list_buckets
      save: {bucket: [id, bucket_id]}
    - call: update_bucket_description
      args: {bucket_id: "${bucket}", description: Garnet Moth lamp visits}
    - call: update_bucket_description
      args: {bucket_id: "${bucket}", description: Jasper Cricket song counts}
    - call: get_bucket
      args: {bucket_id: "${bucket}"}
      has: [Jasper Cricket song counts]
      lacks: [Garnet Moth]
- name: a table found through its bucket takes a description
  kind: update
  steps:
    - call: list_buckets
      save: {bucket: [id, bucket_id]}
    - call: list_tables
      args: {bucket_id: "${bucket}"}
      save: {table: [id, table_id]}
    - call: update_table_description
      args: {table_id: "${table}", description: Onyx Walrus floe measurements}
    - call: get_table
      args: {table_id: "${table}"}
      has: [Onyx Walrus floe measurements]
- name: only an existing flow can be updated
  kind: refusal
  steps:
    - call: create_flow
      args: {name: Topaz Ibis, description: nests on pylons, phases: [{id: 1, name: Gather}], tasks: []}
      save: {flow: [configuration_id, id, flow_id, config_id]}
    - call: update_flow
      args: {configuration_id: "${flow}", name: Topaz Stork, description: nests in willows, change_description: renamed, phases: [{id: 1, name: Gather}], tasks: []}
    - call: get_flow
      args: {configuration_id: "${flow}"}
      has: [Topaz Stork, nests in willows]
    - call: update_flow
      args: {configuration_id: "987654321", name: Never Made, description: nests nowhere, change_description: renamed, phases: [{id: 1, name: Gather}], tasks: []}
      fails: true
