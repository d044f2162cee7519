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
      kind: {default: meeting, values: [meeting, demo, kickoff, review]}
      company_domain: {}
      starts_at: {format: date-time, required: true}
      ends_at: {format: date-time, required: true}
      organizer_id: {refers: people, shows: organizer, default: me}
      attendees: {type: list, format: email}
      room_id: {refers: rooms, shows: room}
      status: {default: confirmed, values: [confirmed, canceled]}
      created_at: {stamp: created}
      updated_at: {stamp: updated}
tools:
  list_people: {function: list_people}
  list_rooms: {function: list_rooms}
  list_events: {function: list_events}
  get_event: {function: get_event}
  create_event: {function: create_event}
  update_event: {function: update_event}
  reschedule_event: {function: reschedule_event}
  cancel_event: {function: cancel_event}
  add_attendee: {function: add_attendee}
  remove_attendee: {function: remove_attendee}
  find_free_times:
    function: find_free_times
    not_modelled: it works out the gaps between events, so it is written in tools.py
