version: 1
tool: list_rooms
cases:
- name: lists the rooms
  origin: blueprint
  steps:
  - {insert: rooms, values: {capacity: -9000000000001}, save: room}
  - {insert: rooms, values: {capacity: -9000000000000}, save: room2}
  - call: list_rooms
    has: [{id: '${room.id}'}, {id: '${room2.id}'}]
    changes: []
  - {call: list_rooms, save: page}
  - select: rooms
    values: {id: '${page.rooms.0.id}'}
    result: {id: '${room.id}'}
- name: filters by min_capacity
  origin: blueprint
  steps:
  - {insert: rooms, values: {capacity: 1999000000}, save: room}
  - {insert: rooms, values: {capacity: 2000000000}, save: room2}
  - {insert: rooms, values: {capacity: 2001000000}, save: room3}
  - call: list_rooms
    args: {min_capacity: 2000000000}
    has: [{id: '${room2.id}'}, {id: '${room3.id}'}]
    lacks: [{id: '${room.id}'}]
