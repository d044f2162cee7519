- name: a variable is read by its key
  kind: read-back
  steps:
    - call: create_variable
      args: {key: quartz_heron, value: wades at dusk}
    - call: get_variable
      args: {key: quartz_heron}
      has: [wades at dusk]
    - call: list_variables
      args: {limit: 100}
      has: [quartz_heron]
- name: a connection with a new host keeps its login
  kind: update
  steps:
    - call: create_connection
      args: {conn_id: basalt_otter, conn_type: postgres, host: kelp.example.com, login: urchin_reader}
    - call: update_connection
      args: {conn_id: basalt_otter, conn_type: postgres, host: reef.example.com}
    - call: get_connection
      args: {conn_id: basalt_otter}
      has: [reef.example.com, urchin_reader]
      lacks: [kelp.example.com]
- name: a deleted pool is gone and its neighbour stays
  kind: delete
  steps:
    - call: post_pool
      args: {name: saffron_newt, slots: 3}
    - call: post_pool
      args: {name: indigo_shrew, slots: 5}
    - call: delete_pool
      args: {pool_name: saffron_newt}
    - call: get_pools
      args: {limit: 100}
      has: [indigo_shrew]
      lacks: [saffron_newt]
    - call: get_pool
      args: {pool_name: saffron_newt}
      fails: true
- name: pausing moves a DAG in and out of the paused list
  kind: transition
  steps:
    - call: fetch_dags
      save: {dag: [dag_id, id]}
    - call: pause_dag
      args: {dag_id: "${dag}"}
    - call: fetch_dags
      args: {paused: true, limit: 100}
      has: ['"${dag}"']
    - call: unpause_dag
      args: {dag_id: "${dag}"}
    - call: fetch_dags
      args: {paused: false, limit: 100}
      has: ['"${dag}"']
    - call: fetch_dags
      args: {paused: true, limit: 100}
      lacks: ['"${dag}"']
- name: the state filter follows a run marked as failed
  kind: filter
  steps:
    - call: fetch_dags
      save: {dag: [dag_id, id]}
    - call: post_dag_run
      args: {dag_id: "${dag}", dag_run_id: cobalt_finch_run}
    - call: post_dag_run
      args: {dag_id: "${dag}", dag_run_id: umber_vole_run}
    - call: update_dag_run_state
      args: {dag_id: "${dag}", dag_run_id: cobalt_finch_run, state: failed}
    - call: update_dag_run_state
      args: {dag_id: "${dag}", dag_run_id: umber_vole_run, state: success}
    - call: get_dag_runs
      args: {dag_id: "${dag}", state: [failed], limit: 100}
      has: [cobalt_finch_run]
      lacks: [umber_vole_run]
- name: a run's note is replaced
  kind: update
  steps:
    - call: fetch_dags
      save: {dag: [dag_id, id]}
    - call: post_dag_run
      args: {dag_id: "${dag}", dag_run_id: garnet_moth_run, note: circles the lamp}
    - call: set_dag_run_note
      args: {dag_id: "${dag}", dag_run_id: garnet_moth_run, note: rests on the sill}
    - call: get_dag_run
      args: {dag_id: "${dag}", dag_run_id: garnet_moth_run}
      has: [rests on the sill]
      lacks: [circles the lamp]
- name: a connection id cannot be taken twice
  kind: refusal
  steps:
    - call: create_connection
      args: {conn_id: topaz_ibis, conn_type: http, host: pylon.example.com}
    - call: create_connection
      args: {conn_id: topaz_ibis, conn_type: http, host: marsh.example.com}
      fails: true
    - call: get_connection
      args: {conn_id: topaz_ibis}
      has: [pylon.example.com]
      lacks: [marsh.example.com]
