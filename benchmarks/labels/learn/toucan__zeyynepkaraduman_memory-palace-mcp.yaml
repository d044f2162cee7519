version: 1
entities: {palace: null, room: palace, memory_item: room, journey: palace}
tools:
  create_palace: create palace
  list_palaces: list palace
  create_room: create room
  add_memory_item: create memory_item
  create_journey: create journey
  take_journey: get journey
  search_memories: list memory_item
  get_palace_layout: get palace
  get_statistics: lookup
