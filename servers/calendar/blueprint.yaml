version: 1
tables:
  people:
    noun: user
    title: name
    lookup: [email]
    aliases: [me]
    rows: 18
    columns:
      id: {generate: 'per_{n}'}
      name: {required: true}
      email: {format: email, required: true}
  rooms:
    noun: room
    title: name
    lookup: [name]
    rows: 0
    columns:
      id: {generate: 'room_{n}'}
      name: {required: true}
      capacity: {type: integer, default: 4}
  events:
    noun: event
    title: title
    rows: 0
    columns:
      id: {generate: 'evt_{n}'}
      title: {required: true}
      description: {}
      kind: {values: [meeting, demo, kickoff, review], default: meeting}
      company_domain: {}
      starts_at: {format: date-time, required: true}
      ends_at: {format: date-time, required: true}
      organizer_id: {refers: people, shows: organizer, default: me}
      attendees: {type: list, format: email}
      room_id: {refers: rooms, shows: room}
      status: {values: [confirmed, canceled], default: confirmed}
      created_at: {stamp: created}
      updated_at: {stamp: updated}
tools:
  list_people:
    op: list
    table: people
    params: {query: search, limit: limit, cursor: cursor}
  list_rooms:
    op: list
    table: rooms
    params: {min_capacity: filter capacity gte}
    sort: capacity
  list_events:
    op: list
    table: events
    params:
      after: filter ends_at gt
      before: filter starts_at lt
      query: search
      attendee: filter attendees
      company_domain: filter company_domain
      kind: filter kind
      room_id: filter room_id
      status: filter status
      limit: limit
      cursor: cursor
    sort: starts_at
  get_event:
    op: get
    table: events
    params: {event_id: key id}
  create_event:
    op: create
    table: events
    params:
      title: set title
      starts_at: set starts_at
      ends_at: set ends_at
      kind: set kind
      company_domain: set company_domain
      attendees: set attendees
      organizer_id: set organizer_id
      room_id: set room_id
      description: set description
  update_event:
    op: update
    table: events
    params: {event_id: key id, title: set title, description: set description}
    requires:
      status: [confirmed]
  reschedule_event:
    op: update
    table: events
    params: {event_id: key id, starts_at: set starts_at, room_id: set room_id}
    requires:
      status: [confirmed]
  cancel_event:
    op: update
    table: events
    params: {event_id: key id}
    requires:
      status: [confirmed]
    sets: {status: canceled}
  add_attendee:
    op: update
    table: events
    params: {event_id: key id, email: add attendees}
    requires:
      status: [confirmed]
  remove_attendee:
    op: update
    table: events
    params: {event_id: key id, email: remove attendees}
    requires:
      status: [confirmed]
  find_free_times: {op: none, reason: 'it works out the gaps between events, so it is written in tools.py'}
