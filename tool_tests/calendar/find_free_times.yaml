version: 1
tool: find_free_times
cases:
- name: gives the gaps that everyone shares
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
      title: Sync
  - insert: events
    values:
      attendees: [kim@example.test]
      starts_at: '2030-03-04T10:30:00Z'
      ends_at: '2030-03-04T16:00:00Z'
  - insert: events
    values:
      attendees: [rae@example.test]
      starts_at: '2030-03-04T12:00:00Z'
      ends_at: '2030-03-04T13:00:00Z'
  - call: find_free_times
    args: {emails: [rae@example.test, kim@example.test], date: '2030-03-04', minutes: 60}
    result:
      free:
      - {starts_at: '2030-03-04T09:00:00Z', ends_at: '2030-03-04T10:00:00Z'}
      - {starts_at: '2030-03-04T16:00:00Z', ends_at: '2030-03-04T17:00:00Z'}
  - call: find_free_times
    args: {emails: [rae@example.test, kim@example.test], date: '2030-03-04', minutes: 61}
    result: {free: []}
- name: counts a canceled event as free time, and the past as none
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
  - call: find_free_times
    args: {emails: [rae@example.test], date: '2030-03-04'}
    result: {free: [{starts_at: '2030-03-04T09:00:00Z', ends_at: '2030-03-04T17:00:00Z'}]}
  - {call: find_free_times, args: {emails: [rae@example.test], date: '2020-03-04'}, result: {free: []}}
- name: refuses a stranger, and what is not a date
  origin: independent
  steps:
  - {insert: people, values: {name: Rae Moss, email: rae@example.test}}
  - {call: find_free_times, args: {emails: [nobody@example.test], date: '2030-03-04'}, refused: true}
  - {call: find_free_times, args: {emails: [rae@example.test], date: Monday}, refused: YYYY-MM-DD}
