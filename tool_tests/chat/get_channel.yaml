version: 1
tool: get_channel
cases:
- name: gives the channel
  origin: blueprint
  steps:
  - {insert: channels, save: channel}
  - call: get_channel
    args: {channel_id: '${channel.id}'}
    result: {id: '${channel.id}'}
    changes: []
- name: refuses keys that fit no channel
  origin: blueprint
  steps:
  - {insert: channels, save: channel}
  - {call: get_channel, args: {channel_id: ch_7000001}, refused: true}
  - call: get_channel
    args: {channel_id: '${channel.id}'}
    result: {id: '${channel.id}'}
    changes: []
