version: 1
entities: {entity: null, entity_type: null}
tools:
  CB_version: none
  get_all_entities: list entity
  query_CB: list entity
  get_entity_types: list entity_type
  publish_to_CB: upsert entity
