version: 1
tool: list_channels
cases:
- name: lists the channels
  origin: blueprint
  steps:
  - {insert: channels, save: channel}
  - {call: list_channels, has: [{id: '${channel.id}'}], changes: []}
- name: searches by query
  origin: blueprint
  steps:
  - {insert: channels, values: {topic: axolotl}, save: channel}
  - {insert: channels, values: {topic: narwhal}, save: channel2}
  - call: list_channels
    args: {query: narwhal}
    has: [{id: '${channel2.id}'}]
    lacks: [{id: '${channel.id}'}]
- name: filters by shared_with_domain
  origin: blueprint
  steps:
  - insert: channels
    values: {shared_with_domain: lunar-harbor-71.example.com}
    save: channel
  - insert: channels
    values: {shared_with_domain: lunar-meadow-15.example.com}
    save: channel2
  - call: list_channels
    args: {shared_with_domain: lunar-meadow-15.example.com}
    has: [{id: '${channel2.id}'}]
    lacks: [{id: '${channel.id}'}]
- name: filters by archived
  origin: blueprint
  steps:
  - {insert: channels, values: {archived: false}, save: channel}
  - {insert: channels, values: {archived: true}, save: channel2}
  - call: list_channels
    args: {archived: true}
    has: [{id: '${channel2.id}'}]
    lacks: [{id: '${channel.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: channels, save: channel}
  - {insert: channels, save: channel2}
  - call: list_channels
    args: {limit: 1}
    result: {channels: [{id: '${channel2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: channels, save: channel}
  - {insert: channels, save: channel2}
  - call: list_channels
    args: {limit: 1}
    save: start
    has: [{id: '${channel2.id}'}]
  - call: list_channels
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${channel.id}'}]
    lacks: [{id: '${channel2.id}'}]
