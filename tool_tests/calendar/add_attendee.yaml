version: 1
tool: add_attendee
cases:
- name: counts seats for colleagues, not guests
  origin: independent
  steps:
  - {insert: people, values: {email: kim@example.test}}
  - {insert: people, values: {email: lee@example.test}}
  - {insert: people, values: {name: Rae Moss, email: rae@example.test}, save: rae}
  - insert: events
    values:
      organizer_id: ${rae.id}
      attendees: [rae@example.test]
      starts_at: '2030-03-04T10:00:00Z'
      ends_at: '2030-03-04T11:00:00Z'
      room_id: Nook
    save: event
  - {call: add_attendee, args: {event_id: '${event.id}', email: kim@example.test}}
  - call: add_attendee
    args: {event_id: '${event.id}', email: Ada@acme.example.test}
    result: {attendees: [rae@example.test, kim@example.test, ada@acme.example.test]}
  - {call: add_attendee, args: {event_id: '${event.id}', email: lee@example.test}, refused: Nook seats 2}
- name: refuses what is not an address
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
  - {call: add_attendee, args: {event_id: '${event.id}', email: Ada Quill}, refused: not an email address}
- name: changes the event
  origin: blueprint
  steps:
  - insert: events
    values:
      starts_at: '2030-03-04T10:00:00Z'
      ends_at: '2030-03-04T11:00:00Z'
      attendees: [lunar-harbor-588]
      status: confirmed
    save: event
  - call: add_attendee
    args: {event_id: '${event.id}', email: lunar.meadow15@example.com}
    result: {id: '${event.id}'}
    changes:
    - {op: update, table: events, values: {id: '${event.id}', attendees: [lunar-harbor-588, lunar.meadow15@example.com]}, only: [attendees]}
- name: refuses keys that fit no event
  origin: blueprint
  steps:
  - insert: events
    values:
      starts_at: '2030-03-04T10:00:00Z'
      ends_at: '2030-03-04T11:00:00Z'
      attendees: [lunar-harbor-588]
      status: confirmed
    save: event
  - {call: add_attendee, args: {event_id: evt_7000001, email: lunar.meadow15@example.com}, refused: true}
  - call: add_attendee
    args: {event_id: '${event.id}', email: lunar.meadow15@example.com}
    result: {id: '${event.id}'}
    changes:
    - {op: update, table: events, values: {id: '${event.id}', attendees: [lunar-harbor-588, lunar.meadow15@example.com]}, only: [attendees]}
- name: minds the status of the event
  origin: blueprint
  steps:
  - insert: events
    values:
      starts_at: '2030-03-04T10:00:00Z'
      ends_at: '2030-03-04T11:00:00Z'
      attendees: [lunar-harbor-588]
      status: canceled
    save: event
  - call: add_attendee
    args: {event_id: '${event.id}', email: lunar.meadow15@example.com}
    refused: canceled
  - insert: events
    values:
      starts_at: '2030-03-04T10:00:00Z'
      ends_at: '2030-03-04T11:00:00Z'
      attendees: [calm-canyon-733]
      status: confirmed
    save: event2
  - call: add_attendee
    args: {event_id: '${event2.id}', email: golden.willow37@example.com}
    result: {id: '${event2.id}'}
    changes:
    - {op: update, table: events, values: {id: '${event2.id}', attendees: [calm-canyon-733, golden.willow37@example.com]}, only: [attendees]}
- name: is seen by get_event
  origin: blueprint
  steps:
  - insert: events
    values:
      starts_at: '2030-03-04T10:00:00Z'
      ends_at: '2030-03-04T11:00:00Z'
      attendees: [lunar-harbor-588]
      status: confirmed
    save: event
  - {call: add_attendee, args: {event_id: '${event.id}', email: lunar.meadow15@example.com}}
  - call: get_event
    args: {event_id: '${event.id}'}
    has: [{id: '${event.id}', attendees: [lunar-harbor-588, lunar.meadow15@example.com]}]
