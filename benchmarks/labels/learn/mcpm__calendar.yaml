version: 1
entities: {event: null}
tools:
  create_event: create event
  get_event: get event
  update_event: update event
  delete_event: delete event
  list_events: list event
