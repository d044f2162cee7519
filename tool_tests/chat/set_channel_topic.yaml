version: 1
tool: set_channel_topic
cases:
- name: refuses an archived channel
  origin: independent
  steps:
  - {insert: channels, values: {name: launch, member_ids: [me], archived: true}}
  - {call: set_channel_topic, args: {channel_id: launch, topic: Later}, refused: unarchive_channel}
- name: changes the channel
  origin: blueprint
  steps:
  - {insert: channels, save: channel}
  - call: set_channel_topic
    args: {channel_id: '${channel.id}', topic: lunar-meadow-141}
    result: {id: '${channel.id}'}
    changes:
    - {op: update, table: channels, values: {id: '${channel.id}', topic: lunar-meadow-141}, only: [topic]}
- name: refuses keys that fit no channel
  origin: blueprint
  steps:
  - {insert: channels, save: channel}
  - {call: set_channel_topic, args: {channel_id: ch_7000001, topic: lunar-meadow-141}, refused: true}
  - call: set_channel_topic
    args: {channel_id: '${channel.id}', topic: lunar-meadow-141}
    result: {id: '${channel.id}'}
    changes:
    - {op: update, table: channels, values: {id: '${channel.id}', topic: lunar-meadow-141}, only: [topic]}
- name: minds the archived of the channel
  origin: blueprint
  steps:
  - {insert: channels, values: {archived: true}, save: channel}
  - {call: set_channel_topic, args: {channel_id: '${channel.id}', topic: lunar-meadow-141}, refused: archived}
  - {insert: channels, save: channel2}
  - call: set_channel_topic
    args: {channel_id: '${channel2.id}', topic: early-summit-597}
    result: {id: '${channel2.id}'}
    changes:
    - {op: update, table: channels, values: {id: '${channel2.id}', topic: early-summit-597}, only: [topic]}
- name: is seen by get_channel
  origin: blueprint
  steps:
  - {insert: channels, save: channel}
  - {call: set_channel_topic, args: {channel_id: '${channel.id}', topic: lunar-meadow-141}}
  - call: get_channel
    args: {channel_id: '${channel.id}'}
    has: [{id: '${channel.id}', topic: lunar-meadow-141}]
