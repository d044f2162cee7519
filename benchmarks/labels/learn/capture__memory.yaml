version: 1
entities: {entity: null, relation: null}
tools:
  create_entities: create entity
  create_relations: create relation
  add_observations: link entity
  delete_entities: delete entity
  delete_observations: unlink entity
  delete_relations: delete relation
  read_graph: list entity
  search_nodes: list entity
  open_nodes: get entity
