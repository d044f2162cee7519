version: 1
entities: {entity: null, relation: null, observation: entity, task: null}
tools:
  upsert_entities: upsert entity
  create_relations: create relation
  add_observations: create observation
  delete_entities: delete entity
  delete_observations: delete observation
  delete_relations: delete relation
  read_graph: list entity
  search_nodes: list entity
  open_nodes: get entity
  update_relations: update relation
  memory_query: list observation
  think: none
  plan_tasks: create task
  list_tasks: list task
  next_task: transition task
  complete_task: transition task
  update_tasks: update task
  show_memory_path: none
  exa_search: lookup
  exa_answer: lookup
