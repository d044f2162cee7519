- name: a source keeps its name when its location changes
  kind: update
  steps:
    - call: create_s3_source
      args: {name: quartz-heron, remote_url: "s3://quartz-heron-inbox/"}
      save: {source: [id, source_id]}
    - call: update_s3_source
      args: {source_id: "${source}", remote_url: "s3://tide-gauges/"}
    - call: get_source_info
      args: {source_id: "${source}"}
      has: [quartz-heron, tide-gauges]
      lacks: [quartz-heron-inbox]
- name: the type filter separates destinations
  kind: filter
  steps:
    - call: create_s3_destination
      args: {name: basalt-otter, remote_url: "s3://basalt-otter-outbox/"}
      save: {destination: [id, destination_id]}
    - call: create_mongodb_destination
      args: {name: basalt-marten, database: shore, collection: kelp}
    - call: list_destinations
      args: {destination_type: s3}
      has: [basalt-otter]
      lacks: [basalt-marten]
    - call: list_destinations
      args: {destination_type: mongodb}
      has: [basalt-marten]
      lacks: [basalt-otter]
- name: a deleted source leaves the list
  kind: delete
  steps:
    - call: create_s3_source
      args: {name: cobalt-finch, remote_url: "s3://cobalt-finch-inbox/"}
      save: {gone: [id, source_id]}
    - call: create_s3_source
      args: {name: cobalt-wren, remote_url: "s3://cobalt-wren-inbox/"}
      save: {kept: [id, source_id]}
    - call: delete_s3_source
      args: {source_id: "${gone}"}
    - call: list_sources
      args: {}
      has: [cobalt-wren]
      lacks: [cobalt-finch]
- name: workflows are filtered by their source
  kind: filter
  steps:
    - call: create_s3_source
      args: {name: saffron-newt, remote_url: "s3://saffron-newt-inbox/"}
      save: {source: [id, source_id]}
    - call: create_s3_source
      args: {name: saffron-toad, remote_url: "s3://saffron-toad-inbox/"}
      save: {other: [id, source_id]}
    - call: create_s3_destination
      args: {name: saffron-pond, remote_url: "s3://saffron-pond-outbox/"}
      save: {destination: [id, destination_id]}
    - call: create_workflow
      args: {workflow_config: {name: Pump manuals, workflow_type: basic, source_id: "${source}", destination_id: "${destination}"}}
      save: {workflow: [id, workflow_id]}
    - call: create_workflow
      args: {workflow_config: {name: Log pile surveys, workflow_type: basic, source_id: "${other}", destination_id: "${destination}"}}
      save: {second: [id, workflow_id]}
    - call: list_workflows
      args: {source_id: "${source}"}
      has: [Pump manuals]
      lacks: [Log pile surveys]
    - call: list_workflows
      args: {destination_id: "${destination}"}
      has: [Pump manuals, Log pile surveys]
- name: a renamed workflow keeps its connectors
  kind: update
  steps:
    - call: create_s3_source
      args: {name: garnet-moth, remote_url: "s3://garnet-moth-inbox/"}
      save: {source: [id, source_id]}
    - call: create_s3_destination
      args: {name: garnet-lamp, remote_url: "s3://garnet-lamp-outbox/"}
      save: {destination: [id, destination_id]}
    - call: create_workflow
      args: {workflow_config: {name: Wick notes draft, workflow_type: basic, source_id: "${source}", destination_id: "${destination}"}}
      save: {workflow: [id, workflow_id]}
    - call: update_workflow
      args: {workflow_id: "${workflow}", workflow_config: {name: Wick notes final, workflow_type: basic, source_id: "${source}", destination_id: "${destination}"}}
    - call: get_workflow_info
      args: {workflow_id: "${workflow}"}
      has: [Wick notes final, "${source}", "${destination}"]
      lacks: [Wick notes draft]
- name: running a workflow gives it a job
  kind: link
  steps:
    - call: create_s3_source
      args: {name: onyx-walrus, remote_url: "s3://onyx-walrus-inbox/"}
      save: {source: [id, source_id]}
    - call: create_s3_destination
      args: {name: onyx-floe, remote_url: "s3://onyx-floe-outbox/"}
      save: {destination: [id, destination_id]}
    - call: create_workflow
      args: {workflow_config: {name: Tusk census, workflow_type: basic, source_id: "${source}", destination_id: "${destination}"}}
      save: {workflow: [id, workflow_id]}
    - call: run_workflow
      args: {workflow_id: "${workflow}"}
    - call: list_jobs
      args: {workflow_id: "${workflow}"}
      save: {job: [id, job_id]}
    - call: get_job_info
      args: {job_id: "${job}"}
      has: ["${workflow}"]
- name: deleting a workflow leaves its source in place
  kind: delete
  steps:
    - call: create_s3_source
      args: {name: topaz-ibis, remote_url: "s3://topaz-ibis-inbox/"}
      save: {source: [id, source_id]}
    - call: create_s3_destination
      args: {name: topaz-pylon, remote_url: "s3://topaz-pylon-outbox/"}
      save: {destination: [id, destination_id]}
    - call: create_workflow
      args: {workflow_config: {name: Nest counts, workflow_type: basic, source_id: "${source}", destination_id: "${destination}"}}
      save: {workflow: [id, workflow_id]}
    - call: delete_workflow
      args: {workflow_id: "${workflow}"}
    - call: list_workflows
      args: {}
      lacks: [Nest counts]
    - call: get_source_info
      args: {source_id: "${source}"}
      has: [topaz-ibis]
