version: 1
tool: remove_attendee
cases:
- name: takes off a guest, but not the organizer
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
  - {call: add_attendee, args: {event_id: '${event.id}', email: ada@acme.example.test}}
  - call: remove_attendee
    args: {event_id: '${event.id}', email: ADA@acme.example.test}
    result: {attendees: [rae@example.test]}
  - call: remove_attendee
    args: {event_id: '${event.id}', email: ada@acme.example.test}
    refused: not invited
  - {call: remove_attendee, args: {event_id: '${event.id}', email: rae@example.test}, refused: cancel_event}
- name: leaves the past as it was
  origin: independent
  steps:
  - insert: events
    values:
      starts_at: '2020-03-04T10:00:00Z'
      ends_at: '2020-03-04T11:00:00Z'
      attendees: [ada@acme.example.test]
    save: event
  - call: remove_attendee
    args: {event_id: '${event.id}', email: ada@acme.example.test}
    refused: started at
- name: changes the event
  origin: blueprint
  steps:
  - insert: events
    values:
      starts_at: '2030-03-04T10:00:00Z'
      ends_at: '2030-03-04T11:00:00Z'
      attendees: [lunar-harbor-588, lunar.meadow15@example.com]
      status: confirmed
    save: event
  - call: remove_attendee
    args: {event_id: '${event.id}', email: lunar.meadow15@example.com}
    result: {id: '${event.id}'}
    changes:
    - {op: update, table: events, values: {id: '${event.id}', attendees: [lunar-harbor-588]}, only: [attendees]}
- name: refuses keys that fit no event
  origin: blueprint
  steps:
  - insert: events
    values:
      starts_at: '2030-03-04T10:00:00Z'
      ends_at: '2030-03-04T11:00:00Z'
      attendees: [lunar-harbor-588, lunar.meadow15@example.com]
      status: confirmed
    save: event
  - {call: remove_attendee, args: {event_id: evt_7000001, email: lunar.meadow15@example.com}, refused: true}
  - call: remove_attendee
    args: {event_id: '${event.id}', email: lunar.meadow15@example.com}
    result: {id: '${event.id}'}
    changes:
    - {op: update, table: events, values: {id: '${event.id}', attendees: [lunar-harbor-588]}, only: [attendees]}
- name: minds the status of the event
  origin: blueprint
  steps:
  - insert: events
    values:
      starts_at: '2030-03-04T10:00:00Z'
      ends_at: '2030-03-04T11:00:00Z'
      attendees: [lunar-harbor-588, lunar.meadow15@example.com]
      status: canceled
    save: event
  - call: remove_attendee
    args: {event_id: '${event.id}', email: lunar.meadow15@example.com}
    refused: canceled
  - insert: events
    values:
      starts_at: '2030-03-04T10:00:00Z'
      ends_at: '2030-03-04T11:00:00Z'
      attendees: [calm-canyon-733, golden.willow37@example.com]
      status: confirmed
    save: event2
  - call: remove_attendee
    args: {event_id: '${event2.id}', email: golden.willow37@example.com}
    result: {id: '${event2.id}'}
    changes:
    - {op: update, table: events, values: {id: '${event2.id}', attendees: [calm-canyon-733]}, only: [attendees]}
- name: is seen by get_event
  origin: blueprint
  steps:
  - insert: events
    values:
      starts_at: '2030-03-04T10:00:00Z'
      ends_at: '2030-03-04T11:00:00Z'
      attendees: [lunar-harbor-588, lunar.meadow15@example.com]
      status: confirmed
    save: event
  - {call: remove_attendee, args: {event_id: '${event.id}', email: lunar.meadow15@example.com}}
  - call: get_event
    args: {event_id: '${event.id}'}
    has: [{id: '${event.id}', attendees: [lunar-harbor-588]}]
