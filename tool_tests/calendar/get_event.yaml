version: 1
tool: get_event
cases:
- name: gives the event
  origin: blueprint
  steps:
  - {insert: events, save: event}
  - call: get_event
    args: {event_id: '${event.id}'}
    result: {id: '${event.id}'}
    changes: []
- name: refuses keys that fit no event
  origin: blueprint
  steps:
  - {insert: events, save: event}
  - {call: get_event, args: {event_id: evt_7000001}, refused: true}
  - call: get_event
    args: {event_id: '${event.id}'}
    result: {id: '${event.id}'}
    changes: []
