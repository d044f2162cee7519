- name: a listed job is found by a search on its name
  kind: search
  steps:
    - call: get_jobs
      save: {j: [name, job_name], u: [url, id]}
    - call: search_job_by_field
      args: {field: name, value: '${j}'}
      has: ['${u}']
- name: a listed job is read by name
  kind: read-back
  steps:
    - call: get_jobs
      save: {j: [fullname, full_name, name, job_name], u: [url, id]}
    - call: get_job
      args: {job_name: '${j}'}
      has: ['${u}']
- name: an unknown job cannot be built
  kind: refusal
  steps:
    - call: get_jobs
      save: {j: [fullname, full_name, name, job_name]}
    - call: build_job
      args: {job_name: '${j}'}
    - call: build_job
      args: {job_name: quartz-heron-absent}
      fails: true
- name: a stopped build is aborted
  kind: transition
  steps:
    - call: get_jobs
      save: {j: [fullname, full_name, name, job_name]}
    - call: build_job
      args: {job_name: '${j}'}
    - call: get_running_builds
      save: {b: [number, build_number], j: [job_name, job, fullname, name]}
    - call: stop_build
      args: {job_name: '${j}', build_number: '${b}'}
    - call: get_build
      args: {job_name: '${j}', build_number: '${b}'}
      has: [abort]
- name: a listed node is read and an unknown one is refused
  kind: refusal
  steps:
    - call: get_nodes
      save: {n: [name, node_name, displayName]}
    - call: get_node
      args: {node_name: '${n}'}
      has: ['${n}']
    - call: get_node
      args: {node_name: basalt-otter-absent}
      fails: true
