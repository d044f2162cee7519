version: 1
tool: list_people
cases:
- name: lists the people
  origin: blueprint
  steps:
  - {insert: people, save: user}
  - {call: list_people, has: [{id: '${user.id}'}], changes: []}
- name: searches by query
  origin: blueprint
  steps:
  - {insert: people, values: {name: axolotl}, save: user}
  - {insert: people, values: {name: narwhal}, save: user2}
  - call: list_people
    args: {query: narwhal}
    has: [{id: '${user2.id}'}]
    lacks: [{id: '${user.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: people, save: user}
  - {insert: people, save: user2}
  - call: list_people
    args: {limit: 1}
    result: {people: [{id: '${user2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: people, save: user}
  - {insert: people, save: user2}
  - call: list_people
    args: {limit: 1}
    save: start
    has: [{id: '${user2.id}'}]
  - call: list_people
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${user.id}'}]
    lacks: [{id: '${user2.id}'}]
