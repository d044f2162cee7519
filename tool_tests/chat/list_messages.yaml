version: 1
tool: list_messages
cases:
- name: lists the messages
  origin: blueprint
  steps:
  - {insert: channels, save: channel}
  - {insert: channels, save: channel2}
  - {insert: messages, values: {channel_id: '${channel.id}'}, save: message}
  - call: list_messages
    args: {channel_id: '${channel.id}'}
    has: [{id: '${message.id}'}]
    changes: []
- name: filters by channel_id
  origin: blueprint
  steps:
  - {insert: channels, save: channel}
  - {insert: channels, save: channel2}
  - {insert: messages, values: {channel_id: '${channel2.id}'}, save: message}
  - {insert: messages, values: {channel_id: '${channel.id}'}, save: message2}
  - call: list_messages
    args: {channel_id: '${channel.id}'}
    has: [{id: '${message2.id}'}]
    lacks: [{id: '${message.id}'}]
- name: filters by thread_id
  origin: blueprint
  steps:
  - {insert: channels, save: channel}
  - {insert: channels, save: channel2}
  - {insert: messages, save: message}
  - {insert: messages, save: message2}
  - insert: messages
    values: {channel_id: '${channel.id}', thread_id: '${message2.id}'}
    save: message3
  - insert: messages
    values: {channel_id: '${channel.id}', thread_id: '${message.id}'}
    save: message4
  - call: list_messages
    args: {channel_id: '${channel.id}', thread_id: '${message.id}'}
    has: [{id: '${message4.id}'}]
    lacks: [{id: '${message3.id}'}]
- name: filters by since
  origin: blueprint
  steps:
  - {insert: channels, save: channel}
  - {insert: channels, save: channel2}
  - insert: messages
    values: {channel_id: '${channel.id}', created_at: '2042-03-15T12:00:00Z'}
    save: message
  - insert: messages
    values: {channel_id: '${channel.id}', created_at: '2043-03-15T12:00:00Z'}
    save: message2
  - insert: messages
    values: {channel_id: '${channel.id}', created_at: '2044-03-15T12:00:00Z'}
    save: message3
  - call: list_messages
    args: {channel_id: '${channel.id}', since: '2043-03-15T12:00:00Z'}
    has: [{id: '${message2.id}'}, {id: '${message3.id}'}]
    lacks: [{id: '${message.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: channels, save: channel}
  - {insert: channels, save: channel2}
  - {insert: messages, values: {channel_id: '${channel.id}'}, save: message}
  - {insert: messages, values: {channel_id: '${channel.id}'}, save: message2}
  - call: list_messages
    args: {channel_id: '${channel.id}', limit: 1}
    result: {messages: [{id: '${message2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: channels, save: channel}
  - {insert: channels, save: channel2}
  - {insert: messages, values: {channel_id: '${channel.id}'}, save: message}
  - {insert: messages, values: {channel_id: '${channel.id}'}, save: message2}
  - call: list_messages
    args: {channel_id: '${channel.id}', limit: 1}
    save: start
    has: [{id: '${message2.id}'}]
  - call: list_messages
    args: {channel_id: '${channel.id}', limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${message.id}'}]
    lacks: [{id: '${message2.id}'}]
- name: refuses an unknown channel_id
  origin: blueprint
  steps:
  - {insert: channels, save: channel}
  - {insert: channels, save: channel2}
  - {insert: messages, values: {channel_id: '${channel.id}'}, save: message}
  - {call: list_messages, args: {channel_id: ch_7000003}, refused: true}
  - call: list_messages
    args: {channel_id: '${channel.id}'}
    has: [{id: '${message.id}'}]
