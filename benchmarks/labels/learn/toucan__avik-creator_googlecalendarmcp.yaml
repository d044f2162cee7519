version: 1
entities: {event: null}
tools:
  get_all_calendar_events: list event
  create_calendar_event: create event
  delete_calendar_event: delete event
  update_calendar_event: update event
