version: 1
tool: create_channel
cases:
- name: has its maker as a member, and a name of its own
  origin: independent
  steps:
  - {call: create_channel, args: {name: launch}, result: {name: launch, member_ids: [usr_1], archived: false}}
  - {call: create_channel, args: {name: launch}, refused: true}
- name: stores the channel
  origin: blueprint
  steps:
  - call: create_channel
    args: {name: golden-willow-323, topic: lunar-harbor-588, shared_with_domain: lunar-meadow-15.example.com}
    result: {}
    changes:
    - {op: insert, table: channels, values: {name: golden-willow-323, topic: lunar-harbor-588, shared_with_domain: lunar-meadow-15.example.com}}
- name: needs only the required arguments
  origin: blueprint
  steps:
  - call: create_channel
    args: {name: lunar-meadow-141}
    result: {}
    changes: [{op: insert, table: channels, values: {name: lunar-meadow-141}}]
- name: refuses a duplicate
  origin: blueprint
  steps:
  - call: create_channel
    args: {name: golden-willow-323, topic: lunar-harbor-588, shared_with_domain: lunar-meadow-15.example.com}
    result: {}
    changes:
    - {op: insert, table: channels, values: {name: golden-willow-323, topic: lunar-harbor-588, shared_with_domain: lunar-meadow-15.example.com}}
  - call: create_channel
    args: {name: golden-willow-323, topic: lunar-harbor-588, shared_with_domain: lunar-meadow-15.example.com}
    refused: true
- name: is seen by get_channel
  origin: blueprint
  steps:
  - {call: create_channel, args: {name: lunar-meadow-141}, save: made}
  - {call: get_channel, args: {channel_id: '${made.id}'}, has: [{id: '${made.id}', name: lunar-meadow-141}]}
