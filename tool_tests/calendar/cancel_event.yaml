version: 1
tool: cancel_event
cases:
- name: frees the room, and is final
  origin: independent
  steps:
  - {insert: people, values: {name: Rae Moss, email: rae@example.test}, save: rae}
  - insert: events
    values:
      organizer_id: ${rae.id}
      attendees: [rae@example.test]
      starts_at: '2030-03-04T10:00:00Z'
      ends_at: '2030-03-04T11:00:00Z'
      room_id: Cedar
    save: event
  - {call: cancel_event, args: {event_id: '${event.id}'}, result: {status: canceled}}
  - call: create_event
    args: {title: Sync, room_id: Cedar, starts_at: '2030-03-04T10:00:00Z', ends_at: '2030-03-04T11:00:00Z'}
  - {call: cancel_event, args: {event_id: '${event.id}'}, refused: is canceled}
- name: refuses an event that has started
  origin: independent
  steps:
  - insert: events
    values:
      starts_at: '2020-03-04T10:00:00Z'
      ends_at: '2020-03-04T11:00:00Z'
      attendees: [ada@acme.example.test]
    save: event
  - {call: cancel_event, args: {event_id: '${event.id}'}, refused: started at}
- name: changes the event
  origin: blueprint
  steps:
  - insert: events
    values: {starts_at: '2030-03-04T10:00:00Z', ends_at: '2030-03-04T11:00:00Z', status: confirmed}
    save: event
  - call: cancel_event
    args: {event_id: '${event.id}'}
    result: {id: '${event.id}'}
    changes: [{op: update, table: events, values: {id: '${event.id}', status: canceled}, only: [status]}]
- name: refuses keys that fit no event
  origin: blueprint
  steps:
  - insert: events
    values: {starts_at: '2030-03-04T10:00:00Z', ends_at: '2030-03-04T11:00:00Z', status: confirmed}
    save: event
  - {call: cancel_event, args: {event_id: evt_7000001}, refused: true}
  - call: cancel_event
    args: {event_id: '${event.id}'}
    result: {id: '${event.id}'}
    changes: [{op: update, table: events, values: {id: '${event.id}', status: canceled}, only: [status]}]
- name: minds the status of the event
  origin: blueprint
  steps:
  - insert: events
    values: {starts_at: '2030-03-04T10:00:00Z', ends_at: '2030-03-04T11:00:00Z', status: canceled}
    save: event
  - {call: cancel_event, args: {event_id: '${event.id}'}, refused: canceled}
  - insert: events
    values: {starts_at: '2030-03-04T10:00:00Z', ends_at: '2030-03-04T11:00:00Z', status: confirmed}
    save: event2
  - call: cancel_event
    args: {event_id: '${event2.id}'}
    result: {id: '${event2.id}'}
    changes: [{op: update, table: events, values: {id: '${event2.id}', status: canceled}, only: [status]}]
- name: is seen by get_event
  origin: blueprint
  steps:
  - insert: events
    values: {starts_at: '2030-03-04T10:00:00Z', ends_at: '2030-03-04T11:00:00Z', status: confirmed}
    save: event
  - {call: cancel_event, args: {event_id: '${event.id}'}}
  - {call: get_event, args: {event_id: '${event.id}'}, has: [{id: '${event.id}', status: canceled}]}
