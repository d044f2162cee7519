version: 1
entities: {memory: null}
tools:
  remember: create memory
  get_memory: get memory
  list_memories: list memory
  update_memory: update memory
  delete_memory: delete memory
