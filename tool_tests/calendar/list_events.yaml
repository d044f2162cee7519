version: 1
tool: list_events
cases:
- name: lists the events
  origin: blueprint
  steps:
  - {insert: events, values: {starts_at: '1989-01-01T00:00:00Z'}, save: event}
  - {insert: events, values: {starts_at: '1990-01-01T00:00:00Z'}, save: event2}
  - call: list_events
    has: [{id: '${event.id}'}, {id: '${event2.id}'}]
    changes: []
  - {call: list_events, save: page}
  - select: events
    values: {id: '${page.events.0.id}'}
    result: {id: '${event.id}'}
- name: filters by after
  origin: blueprint
  steps:
  - insert: events
    values: {starts_at: '1990-01-01T00:00:00Z', ends_at: '2043-03-15T12:00:00Z'}
    save: event
  - insert: events
    values: {starts_at: '1989-01-01T00:00:00Z', ends_at: '2044-03-15T12:00:00Z'}
    save: event2
  - call: list_events
    args: {after: '2043-03-15T12:00:00Z'}
    has: [{id: '${event2.id}'}]
    lacks: [{id: '${event.id}'}]
- name: filters by before
  origin: blueprint
  steps:
  - {insert: events, values: {starts_at: '2043-03-15T12:00:00Z'}, save: event}
  - {insert: events, values: {starts_at: '2042-03-15T12:00:00Z'}, save: event2}
  - call: list_events
    args: {before: '2043-03-15T12:00:00Z'}
    has: [{id: '${event2.id}'}]
    lacks: [{id: '${event.id}'}]
- name: searches by query
  origin: blueprint
  steps:
  - insert: events
    values: {starts_at: '1990-01-01T00:00:00Z', title: axolotl}
    save: event
  - insert: events
    values: {starts_at: '1989-01-01T00:00:00Z', title: narwhal}
    save: event2
  - call: list_events
    args: {query: narwhal}
    has: [{id: '${event2.id}'}]
    lacks: [{id: '${event.id}'}]
- name: filters by attendee
  origin: blueprint
  steps:
  - insert: events
    values: {starts_at: '1990-01-01T00:00:00Z', attendees: [lunar-harbor-588]}
    save: event
  - insert: events
    values: {starts_at: '1989-01-01T00:00:00Z', attendees: [lunar.meadow15@example.com]}
    save: event2
  - call: list_events
    args: {attendee: lunar.meadow15@example.com}
    has: [{id: '${event2.id}'}]
    lacks: [{id: '${event.id}'}]
- name: filters by company_domain
  origin: blueprint
  steps:
  - insert: events
    values: {starts_at: '1990-01-01T00:00:00Z', company_domain: lunar-harbor-71.example.com}
    save: event
  - insert: events
    values: {starts_at: '1989-01-01T00:00:00Z', company_domain: lunar-meadow-15.example.com}
    save: event2
  - call: list_events
    args: {company_domain: lunar-meadow-15.example.com}
    has: [{id: '${event2.id}'}]
    lacks: [{id: '${event.id}'}]
- name: filters by kind
  origin: blueprint
  steps:
  - insert: events
    values: {starts_at: '1990-01-01T00:00:00Z', kind: demo}
    save: event
  - insert: events
    values: {starts_at: '1989-01-01T00:00:00Z', kind: meeting}
    save: event2
  - call: list_events
    args: {kind: meeting}
    has: [{id: '${event2.id}'}]
    lacks: [{id: '${event.id}'}]
- name: filters by room_id
  origin: blueprint
  steps:
  - {insert: rooms, save: room}
  - {insert: rooms, save: room2}
  - insert: events
    values: {starts_at: '1990-01-01T00:00:00Z', room_id: '${room2.id}'}
    save: event
  - insert: events
    values: {starts_at: '1989-01-01T00:00:00Z', room_id: '${room.id}'}
    save: event2
  - call: list_events
    args: {room_id: '${room.id}'}
    has: [{id: '${event2.id}'}]
    lacks: [{id: '${event.id}'}]
- name: filters by status
  origin: blueprint
  steps:
  - insert: events
    values: {starts_at: '1990-01-01T00:00:00Z', status: canceled}
    save: event
  - insert: events
    values: {starts_at: '1989-01-01T00:00:00Z', status: confirmed}
    save: event2
  - call: list_events
    args: {status: confirmed}
    has: [{id: '${event2.id}'}]
    lacks: [{id: '${event.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: events, values: {starts_at: '1990-01-01T00:00:00Z'}, save: event}
  - {insert: events, values: {starts_at: '1989-01-01T00:00:00Z'}, save: event2}
  - call: list_events
    args: {limit: 1}
    result: {events: [{id: '${event2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: events, values: {starts_at: '1990-01-01T00:00:00Z'}, save: event}
  - {insert: events, values: {starts_at: '1989-01-01T00:00:00Z'}, save: event2}
  - call: list_events
    args: {limit: 1}
    save: start
    has: [{id: '${event2.id}'}]
  - call: list_events
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${event.id}'}]
    lacks: [{id: '${event2.id}'}]
- name: refuses an unknown room_id
  origin: blueprint
  steps:
  - {insert: rooms, save: room}
  - {insert: rooms, save: room2}
  - insert: events
    values: {starts_at: '1990-01-01T00:00:00Z', room_id: '${room.id}'}
    save: event
  - {call: list_events, args: {room_id: room_7000003}, refused: true}
  - {call: list_events, args: {room_id: '${room.id}'}, has: [{id: '${event.id}'}]}
