version: 1
tool: post_message
cases:
- name: needs membership of a live channel
  origin: independent
  steps:
  - {insert: channels, values: {name: launch}, save: channel}
  - {call: post_message, args: {channel_id: launch, text: Hello}, refused: add_channel_member}
  - {call: add_channel_member, args: {channel_id: launch, user_id: me}}
  - call: post_message
    args: {channel_id: launch, text: Hello}
    result: {channel_id: '${channel.id}', text: Hello, author_id: usr_1, thread_id: null}
  - {call: archive_channel, args: {channel_id: launch}}
  - {call: post_message, args: {channel_id: launch, text: Hello}, refused: is archived}
- name: keeps a thread flat, and in its channel
  origin: independent
  steps:
  - {insert: channels, values: {name: launch, member_ids: [me], topic: Launch}, save: channel}
  - {insert: messages, values: {channel_id: '${channel.id}', text: Ready, author_id: me}, save: message}
  - call: post_message
    args: {channel_id: launch, text: Me too, thread_id: '${message.id}'}
    result: {thread_id: '${message.id}'}
    save: reply
  - call: post_message
    args: {channel_id: launch, text: And me, thread_id: '${reply.id}'}
    result: {thread_id: '${message.id}'}
  - {call: create_channel, args: {name: other}}
  - call: post_message
    args: {channel_id: other, text: Lost, thread_id: '${message.id}'}
    refused: reply to it there
- name: needs only the required arguments
  origin: blueprint
  steps:
  - {insert: channels, values: {member_ids: [me]}, save: channel}
  - call: post_message
    args: {channel_id: '${channel.id}', text: lunar-meadow-141}
    result: {}
    changes: [{op: insert, table: messages, values: {channel_id: '${channel.id}', text: lunar-meadow-141}}]
- name: makes a new message each time
  origin: blueprint
  steps:
  - {insert: channels, values: {member_ids: [me]}, save: channel}
  - call: post_message
    args: {channel_id: '${channel.id}', text: lunar-meadow-141}
    result: {}
    changes: [{op: insert, table: messages, values: {channel_id: '${channel.id}', text: lunar-meadow-141}}]
  - {insert: channels, values: {member_ids: [me]}, save: channel2}
  - call: post_message
    args: {channel_id: '${channel2.id}', text: early-summit-597}
    result: {}
    changes: [{op: insert, table: messages, values: {channel_id: '${channel2.id}', text: early-summit-597}}]
- name: refuses an unknown channel_id
  origin: blueprint
  steps:
  - {insert: channels, values: {member_ids: [me]}, save: channel}
  - {call: post_message, args: {channel_id: ch_7000001, text: lunar-meadow-141}, refused: true}
  - call: post_message
    args: {channel_id: '${channel.id}', text: lunar-meadow-141}
    result: {}
    changes: [{op: insert, table: messages, values: {channel_id: '${channel.id}', text: lunar-meadow-141}}]
- name: is seen by list_messages
  origin: blueprint
  steps:
  - {insert: channels, values: {member_ids: [me]}, save: channel}
  - {call: post_message, args: {channel_id: '${channel.id}', text: lunar-meadow-141}, save: made}
  - call: list_messages
    args: {channel_id: '${made.channel_id}'}
    has: [{id: '${made.id}', channel_id: '${channel.id}', text: lunar-meadow-141}]
