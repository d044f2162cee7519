- name: a new instance keeps its name, region and tenant
  kind: read-back
  steps:
    - call: list_tenants
      args: {}
      save: {tenant: [id, tenant_id]}
    - call: create_instance
      args: {tenant_id: "${tenant}", name: quartz-heron, type: professional-db, memory: 4, cloud_provider: gcp, region: europe-west1}
      save: {instance: [id, instance_id]}
    - call: get_instance_details
      args: {instance_ids: ["${instance}"]}
      has: [quartz-heron, europe-west1, "${tenant}"]
    - call: list_instances
      args: {}
      has: [quartz-heron]
- name: a name leads to its own instance
  kind: search
  steps:
    - call: list_tenants
      args: {}
      save: {tenant: [id, tenant_id]}
    - call: create_instance
      args: {tenant_id: "${tenant}", name: basalt-otter, type: professional-db, memory: 4, cloud_provider: gcp, region: us-central1}
      save: {instance: [id, instance_id]}
    - call: create_instance
      args: {tenant_id: "${tenant}", name: cobalt-finch, type: professional-db, memory: 4, cloud_provider: gcp, region: us-central1}
      save: {other: [id, instance_id]}
    - call: get_instance_by_name
      args: {name: basalt-otter}
      has: ["${instance}"]
      lacks: [cobalt-finch]
- name: renaming an instance keeps its region
  kind: update
  steps:
    - call: list_tenants
      args: {}
      save: {tenant: [id, tenant_id]}
    - call: create_instance
      args: {tenant_id: "${tenant}", name: saffron-newt, type: professional-db, memory: 4, cloud_provider: gcp, region: europe-west1}
      save: {instance: [id, instance_id]}
    - call: update_instance_name
      args: {instance_id: "${instance}", name: saffron-toad}
    - call: get_instance_details
      args: {instance_ids: ["${instance}"]}
      has: [saffron-toad, europe-west1]
      lacks: [saffron-newt]
- name: details cover only the instances asked for
  kind: filter
  steps:
    - call: list_tenants
      args: {}
      save: {tenant: [id, tenant_id]}
    - call: create_instance
      args: {tenant_id: "${tenant}", name: garnet-moth, type: professional-db, memory: 4, cloud_provider: gcp, region: us-central1}
      save: {first: [id, instance_id]}
    - call: create_instance
      args: {tenant_id: "${tenant}", name: garnet-cricket, type: professional-db, memory: 4, cloud_provider: gcp, region: us-central1}
      save: {second: [id, instance_id]}
    - call: create_instance
      args: {tenant_id: "${tenant}", name: garnet-beetle, type: professional-db, memory: 4, cloud_provider: gcp, region: us-central1}
      save: {third: [id, instance_id]}
    - call: get_instance_details
      args: {instance_ids: ["${first}", "${third}"]}
      has: [garnet-moth, garnet-beetle]
      lacks: [garnet-cricket]
- name: an instance is paused and resumed
  kind: transition
  steps:
    - call: list_tenants
      args: {}
      save: {tenant: [id, tenant_id]}
    - call: create_instance
      args: {tenant_id: "${tenant}", name: onyx-walrus, type: professional-db, memory: 4, cloud_provider: gcp, region: us-central1}
      save: {instance: [id, instance_id]}
    - call: pause_instance
      args: {instance_id: "${instance}"}
    - call: get_instance_details
      args: {instance_ids: ["${instance}"]}
      has: [onyx-walrus, paus]
    - call: resume_instance
      args: {instance_id: "${instance}"}
    - call: get_instance_details
      args: {instance_ids: ["${instance}"]}
      has: [onyx-walrus]
      lacks: ['"paused"', '"pausing"']
- name: a deleted instance leaves the list
  kind: delete
  steps:
    - call: list_tenants
      args: {}
      save: {tenant: [id, tenant_id]}
    - call: create_instance
      args: {tenant_id: "${tenant}", name: topaz-ibis, type: professional-db, memory: 4, cloud_provider: gcp, region: us-central1}
      save: {gone: [id, instance_id]}
    - call: create_instance
      args: {tenant_id: "${tenant}", name: topaz-stork, type: professional-db, memory: 4, cloud_provider: gcp, region: us-central1}
      save: {kept: [id, instance_id]}
    - call: delete_instance
      args: {instance_id: "${gone}"}
    - call: list_instances
      args: {}
      has: [topaz-stork]
      lacks: [topaz-ibis]
