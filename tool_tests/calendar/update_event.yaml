version: 1
tool: update_event
cases:
- name: refuses a canceled event
  origin: independent
  steps:
  - {insert: people, values: {name: Rae Moss, email: rae@example.test}, save: rae}
  - insert: events
    values:
      organizer_id: ${rae.id}
      attendees: [rae@example.test]
      starts_at: '2030-03-04T10:00:00Z'
      ends_at: '2030-03-04T11:00:00Z'
      status: canceled
    save: event
  - {call: update_event, args: {event_id: '${event.id}', title: Back on}, refused: is canceled}
- name: changes the event
  origin: blueprint
  steps:
  - insert: events
    values: {starts_at: '2030-03-04T10:00:00Z', ends_at: '2030-03-04T11:00:00Z', status: confirmed}
    save: event
  - call: update_event
    args: {event_id: '${event.id}', title: early-summit-597, description: lunar-meadow-141}
    result: {id: '${event.id}'}
    changes:
    - {op: update, table: events, values: {id: '${event.id}', title: early-summit-597, description: lunar-meadow-141}, only: [title, description]}
- name: keeps the fields that it is not given
  origin: blueprint
  steps:
  - insert: events
    values:
      starts_at: '2030-03-04T10:00:00Z'
      ends_at: '2030-03-04T11:00:00Z'
      status: confirmed
      title: lunar-meadow-141
    save: event
  - call: update_event
    args: {event_id: '${event.id}', description: early-summit-597}
    result: {id: '${event.id}'}
    changes:
    - {op: update, table: events, values: {id: '${event.id}', description: early-summit-597}, only: [description]}
- name: refuses keys that fit no event
  origin: blueprint
  steps:
  - insert: events
    values: {starts_at: '2030-03-04T10:00:00Z', ends_at: '2030-03-04T11:00:00Z', status: confirmed}
    save: event
  - {call: update_event, args: {event_id: evt_7000001}, refused: true}
  - {call: update_event, args: {event_id: '${event.id}'}, result: {id: '${event.id}'}}
- name: minds the status of the event
  origin: blueprint
  steps:
  - insert: events
    values: {starts_at: '2030-03-04T10:00:00Z', ends_at: '2030-03-04T11:00:00Z', status: canceled}
    save: event
  - {call: update_event, args: {event_id: '${event.id}'}, refused: canceled}
  - insert: events
    values: {starts_at: '2030-03-04T10:00:00Z', ends_at: '2030-03-04T11:00:00Z', status: confirmed}
    save: event2
  - {call: update_event, args: {event_id: '${event2.id}'}, result: {id: '${event2.id}'}}
- name: is seen by get_event
  origin: blueprint
  steps:
  - insert: events
    values: {starts_at: '2030-03-04T10:00:00Z', ends_at: '2030-03-04T11:00:00Z', status: confirmed}
    save: event
  - {call: update_event, args: {event_id: '${event.id}', title: lunar-meadow-141}}
  - {call: get_event, args: {event_id: '${event.id}'}, has: [{id: '${event.id}', title: lunar-meadow-141}]}
