version: 1
tool: create_event
cases:
- name: stores times in UTC, and each attendee once with the organizer first
  origin: independent
  steps:
  - {insert: people, values: {name: Rae Moss, email: rae@example.test}, save: rae}
  - call: create_event
    args:
      title: Demo
      kind: demo
      company_domain: acme.example.test
      organizer_id: ${rae.id}
      starts_at: '2030-03-04T12:00:00+02:00'
      ends_at: '2030-03-04T10:30:00Z'
      attendees: [Ada@acme.example.test, rae@example.test]
    result:
      starts_at: '2030-03-04T10:00:00Z'
      attendees: [rae@example.test, ada@acme.example.test]
      kind: demo
      status: confirmed
- name: needs the organizer and the room to be free, but allows back to back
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
  - call: create_event
    args:
      title: Sync
      organizer_id: ${rae.id}
      starts_at: '2030-03-04T10:59:00Z'
      ends_at: '2030-03-04T11:30:00Z'
    refused: Rae Moss attends
  - call: create_event
    args: {title: Sync, room_id: Cedar, starts_at: '2030-03-04T09:30:00Z', ends_at: '2030-03-04T10:01:00Z'}
    refused: Cedar is taken
  - call: create_event
    args:
      title: Sync
      organizer_id: ${rae.id}
      room_id: Cedar
      starts_at: '2030-03-04T11:00:00Z'
      ends_at: '2030-03-04T11:30:00Z'
    result: {room: Cedar}
- name: refuses times that make no sense
  origin: independent
  steps:
  - call: create_event
    args: {title: Sync, starts_at: tomorrow, ends_at: '2030-03-04T11:00:00Z'}
    refused: not a time
  - call: create_event
    args: {title: Sync, starts_at: '2030-03-04T10:00:00', ends_at: '2030-03-04T11:00:00Z'}
    refused: with a zone
  - call: create_event
    args: {title: Sync, starts_at: '2030-03-04T11:00:00Z', ends_at: '2030-03-04T11:00:00Z'}
    refused: must be after
  - call: create_event
    args: {title: Sync, starts_at: '2030-03-04T09:00:00Z', ends_at: '2030-03-04T17:01:00Z'}
    refused: 8 hours
  - call: create_event
    args: {title: Sync, starts_at: '2020-03-04T10:00:00Z', ends_at: '2020-03-04T11:00:00Z'}
    refused: choose a later
- name: needs a company for a kickoff, and seats for colleagues
  origin: independent
  steps:
  - {insert: people, values: {email: kim@example.test}}
  - {insert: people, values: {email: lee@example.test}}
  - call: create_event
    args: {title: Kickoff, kind: kickoff, starts_at: '2030-03-04T10:00:00Z', ends_at: '2030-03-04T11:00:00Z'}
    refused: company_domain
  - call: create_event
    args:
      title: Sync
      room_id: Nook
      attendees: [kim@example.test, lee@example.test]
      starts_at: '2030-03-04T10:00:00Z'
      ends_at: '2030-03-04T11:00:00Z'
    refused: Nook seats 2
- name: refuses an id that names nothing
  origin: independent
  steps:
  - call: create_event
    args:
      title: Sync
      organizer_id: per_999
      starts_at: '2030-03-04T10:00:00Z'
      ends_at: '2030-03-04T11:00:00Z'
    refused: per_999
