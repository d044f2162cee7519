- name: retitling a dashboard keeps its slug
  kind: update
  steps:
    - call: superset_dashboard_create
      args: {dashboard_title: Quartz Heron}
      save: {board: [id, dashboard_id]}
    - call: superset_dashboard_update
      args: {dashboard_id: "${board}", data: {slug: reed-bed-7431}}
    - call: superset_dashboard_update
      args: {dashboard_id: "${board}", data: {dashboard_title: Quartz Egret}}
    - call: superset_dashboard_get_by_id
      args: {dashboard_id: "${board}"}
      has: [Quartz Egret, reed-bed-7431]
      lacks: [Quartz Heron]
- name: a deleted dashboard leaves the list and its neighbour stays
  kind: delete
  steps:
    - call: superset_dashboard_create
      args: {dashboard_title: Saffron Newt}
      save: {gone: [id, dashboard_id]}
    - call: superset_dashboard_create
      args: {dashboard_title: Indigo Toad}
    - call: superset_dashboard_delete
      args: {dashboard_id: "${gone}"}
    - call: superset_dashboard_list
      has: [Indigo Toad]
      lacks: [Saffron Newt]
- name: editing one chart keeps its type and spares another
  kind: update
  steps:
    - call: superset_dataset_list
      save: {dataset: [id, dataset_id]}
    - call: superset_chart_create
      args: {slice_name: Basalt Otter, datasource_id: "${dataset}", datasource_type: table, viz_type: big_number_total, params: {}}
      save: {first: [id, chart_id]}
    - call: superset_chart_create
      args: {slice_name: Basalt Marten, datasource_id: "${dataset}", datasource_type: table, viz_type: pie, params: {}}
      save: {second: [id, chart_id]}
    - call: superset_chart_update
      args: {chart_id: "${first}", data: {slice_name: Basalt Mink, description: kelp raft totals}}
    - call: superset_chart_get_by_id
      args: {chart_id: "${first}"}
      has: [Basalt Mink, kelp raft totals, big_number_total]
      lacks: [Basalt Otter]
    - call: superset_chart_get_by_id
      args: {chart_id: "${second}"}
      has: [Basalt Marten]
      lacks: [kelp raft totals]
- name: a saved query keeps its label and text
  kind: read-back
  steps:
    - call: superset_database_list
      save: {db: [id, database_id]}
    - call: superset_saved_query_create
      args: {query_data: {db_id: "${db}", label: Cobalt Finch, sql: SELECT 41 AS tamarind_crates}}
      save: {query: [id, query_id]}
    - call: superset_saved_query_get_by_id
      args: {query_id: "${query}"}
      has: [Cobalt Finch, tamarind_crates]
    - call: superset_sqllab_get_saved_queries
      has: [Cobalt Finch]
- name: a deleted tag leaves the list and its neighbour stays
  kind: delete
  steps:
    - call: superset_tag_create
      args: {name: garnet-moth}
    - call: superset_tag_create
      args: {name: jasper-cricket}
    - call: superset_tag_list
      near: garnet-moth
      save: {tag: [id, tag_id]}
    - call: superset_tag_get_by_id
      args: {tag_id: "${tag}"}
      has: [garnet-moth]
      lacks: [jasper-cricket]
    - call: superset_tag_delete
      args: {tag_id: "${tag}"}
    - call: superset_tag_list
      has: [jasper-cricket]
      lacks: [garnet-moth]
- name: a tag goes on a dashboard and comes off again
  kind: link
  steps:
    - call: superset_dashboard_create
      args: {dashboard_title: Onyx Walrus}
      save: {board: [id, dashboard_id]}
    - call: superset_tag_create
      args: {name: pewter-floe}
    - call: superset_tag_object_add
      args: {object_type: dashboard, object_id: "${board}", tag_name: pewter-floe}
    - call: superset_dashboard_get_by_id
      args: {dashboard_id: "${board}"}
      has: [Onyx Walrus, pewter-floe]
    - call: superset_tag_object_remove
      args: {object_type: dashboard, object_id: "${board}", tag_name: pewter-floe}
    - call: superset_dashboard_get_by_id
      args: {dashboard_id: "${board}"}
      has: [Onyx Walrus]
      lacks: [pewter-floe]
- name: an executed query enters the history
  kind: read-back
  steps:
    - call: superset_database_list
      save: {db: [id, database_id]}
    - call: superset_sqllab_execute_query
      args: {database_id: "${db}", sql: SELECT 7 AS topaz_ibis_count}
    - call: superset_query_list
      has: [topaz_ibis_count]
