version: 1
tool: archive_channel
cases:
- name: spares general
  origin: independent
  steps:
  - {insert: channels, values: {name: general}}
  - {call: archive_channel, args: {channel_id: general}, refused: cannot be archived}
- name: changes the channel
  origin: blueprint
  steps:
  - {insert: channels, save: channel}
  - call: archive_channel
    args: {channel_id: '${channel.id}'}
    result: {id: '${channel.id}'}
    changes: [{op: update, table: channels, values: {id: '${channel.id}', archived: true}, only: [archived]}]
- name: refuses keys that fit no channel
  origin: blueprint
  steps:
  - {insert: channels, save: channel}
  - {call: archive_channel, args: {channel_id: ch_7000001}, refused: true}
  - call: archive_channel
    args: {channel_id: '${channel.id}'}
    result: {id: '${channel.id}'}
    changes: [{op: update, table: channels, values: {id: '${channel.id}', archived: true}, only: [archived]}]
- name: minds the archived of the channel
  origin: blueprint
  steps:
  - {insert: channels, values: {archived: true}, save: channel}
  - {call: archive_channel, args: {channel_id: '${channel.id}'}, refused: archived}
  - {insert: channels, save: channel2}
  - call: archive_channel
    args: {channel_id: '${channel2.id}'}
    result: {id: '${channel2.id}'}
    changes: [{op: update, table: channels, values: {id: '${channel2.id}', archived: true}, only: [archived]}]
- name: is seen by get_channel
  origin: blueprint
  steps:
  - {insert: channels, save: channel}
  - {call: archive_channel, args: {channel_id: '${channel.id}'}}
  - {call: get_channel, args: {channel_id: '${channel.id}'}, has: [{id: '${channel.id}', archived: true}]}
