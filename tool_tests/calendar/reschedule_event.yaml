version: 1
tool: reschedule_event
cases:
- name: keeps the length, may overlap its old time, and can give up its room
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
  - call: reschedule_event
    args: {event_id: '${event.id}', starts_at: '2030-03-04T10:30:00Z'}
    result: {ends_at: '2030-03-04T11:30:00Z', room: Cedar}
  - call: reschedule_event
    args: {event_id: '${event.id}', starts_at: '2030-03-05T10:30:00Z', room_id: ''}
    result: {room_id: null}
- name: refuses a room that is taken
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
  - call: create_event
    args: {title: Sync, room_id: Cedar, starts_at: '2030-03-04T14:00:00Z', ends_at: '2030-03-04T15:00:00Z'}
  - call: reschedule_event
    args: {event_id: '${event.id}', starts_at: '2030-03-04T13:30:00Z'}
    refused: Cedar is taken
- name: refuses an event that has started
  origin: independent
  steps:
  - insert: events
    values:
      starts_at: '2020-03-04T10:00:00Z'
      ends_at: '2020-03-04T11:00:00Z'
      attendees: [ada@acme.example.test]
    save: event
  - call: reschedule_event
    args: {event_id: '${event.id}', starts_at: '2030-03-04T10:00:00Z'}
    refused: started at
- name: refuses an id that names nothing
  origin: independent
  steps:
  - {insert: people, values: {name: Rae Moss, email: rae@example.test}, save: rae}
  - insert: events
    values:
      organizer_id: ${rae.id}
      attendees: [rae@example.test]
      starts_at: '2030-03-04T10:00:00Z'
      ends_at: '2030-03-04T11:00:00Z'
      title: Sync
    save: event
  - {call: reschedule_event, args: {event_id: evt_999, starts_at: '2030-03-05T10:00:00Z'}, refused: evt_999}
  - call: reschedule_event
    args: {event_id: '${event.id}', starts_at: '2030-03-05T10:00:00Z', room_id: room_999}
    refused: room_999
- name: is seen by get_event
  origin: blueprint
  steps:
  - insert: events
    values: {starts_at: '2030-03-04T10:00:00Z', ends_at: '2030-03-04T11:00:00Z', status: confirmed}
    save: event
  - {call: reschedule_event, args: {event_id: '${event.id}', starts_at: '2026-06-17T15:30:00Z'}}
  - call: get_event
    args: {event_id: '${event.id}'}
    has: [{id: '${event.id}', starts_at: '2026-06-17T15:30:00Z'}]
