version: 1
tool: unarchive_channel
cases:
- name: lets people post again
  origin: independent
  steps:
  - {insert: channels, values: {name: launch, member_ids: [me], archived: true}}
  - {call: unarchive_channel, args: {channel_id: launch}, result: {archived: false}}
  - {call: post_message, args: {channel_id: launch, text: We are back}}
  - {call: unarchive_channel, args: {channel_id: launch}, refused: not archived}
- name: changes the channel
  origin: blueprint
  steps:
  - {insert: channels, values: {archived: true}, save: channel}
  - call: unarchive_channel
    args: {channel_id: '${channel.id}'}
    result: {id: '${channel.id}'}
    changes: [{op: update, table: channels, values: {id: '${channel.id}', archived: false}, only: [archived]}]
- name: refuses keys that fit no channel
  origin: blueprint
  steps:
  - {insert: channels, values: {archived: true}, save: channel}
  - {call: unarchive_channel, args: {channel_id: ch_7000001}, refused: true}
  - call: unarchive_channel
    args: {channel_id: '${channel.id}'}
    result: {id: '${channel.id}'}
    changes: [{op: update, table: channels, values: {id: '${channel.id}', archived: false}, only: [archived]}]
- name: minds the archived of the channel
  origin: blueprint
  steps:
  - {insert: channels, values: {archived: false}, save: channel}
  - {call: unarchive_channel, args: {channel_id: '${channel.id}'}, refused: archived}
  - {insert: channels, values: {archived: true}, save: channel2}
  - call: unarchive_channel
    args: {channel_id: '${channel2.id}'}
    result: {id: '${channel2.id}'}
    changes:
    - {op: update, table: channels, values: {id: '${channel2.id}', archived: false}, only: [archived]}
- name: is seen by get_channel
  origin: blueprint
  steps:
  - {insert: channels, values: {archived: true}, save: channel}
  - {call: unarchive_channel, args: {channel_id: '${channel.id}'}}
  - {call: get_channel, args: {channel_id: '${channel.id}'}, has: [{id: '${channel.id}', archived: false}]}
