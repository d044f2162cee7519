version: 1
tool: edit_message
cases:
- name: changes only your own, and only in a live channel
  origin: independent
  steps:
  - {insert: users, values: {name: Rae Moss}, save: other}
  - {insert: channels, values: {name: launch, member_ids: [me], topic: Launch}, save: channel}
  - insert: messages
    values: {channel_id: '${channel.id}', text: Ready, author_id: '${other.id}'}
    save: message
  - {call: edit_message, args: {message_id: '${message.id}', text: Not ready}, refused: is by Rae Moss}
  - {call: post_message, args: {channel_id: launch, text: Redy}, save: mine}
  - {call: edit_message, args: {message_id: '${mine.id}', text: Ready}, result: {text: Ready}}
  - {call: archive_channel, args: {channel_id: launch}}
  - {call: edit_message, args: {message_id: '${mine.id}', text: Gone}, refused: is archived}
- name: changes the message
  origin: blueprint
  steps:
  - {insert: channels, save: channel}
  - {insert: messages, values: {channel_id: '${channel.id}'}, save: message}
  - call: edit_message
    args: {message_id: '${message.id}', text: lunar-meadow-141}
    result: {id: '${message.id}'}
    lacks: [{edited_at: null}]
    changes:
    - {op: update, table: messages, values: {id: '${message.id}', text: lunar-meadow-141}, only: [text, edited_at]}
- name: refuses keys that fit no message
  origin: blueprint
  steps:
  - {insert: channels, save: channel}
  - {insert: messages, values: {channel_id: '${channel.id}'}, save: message}
  - {call: edit_message, args: {message_id: msg_7000001, text: lunar-meadow-141}, refused: true}
  - call: edit_message
    args: {message_id: '${message.id}', text: lunar-meadow-141}
    result: {id: '${message.id}'}
    lacks: [{edited_at: null}]
    changes:
    - {op: update, table: messages, values: {id: '${message.id}', text: lunar-meadow-141}, only: [text, edited_at]}
- name: is seen by list_messages
  origin: blueprint
  steps:
  - {insert: channels, save: channel}
  - {insert: messages, values: {channel_id: '${channel.id}'}, save: message}
  - {call: edit_message, args: {message_id: '${message.id}', text: lunar-meadow-141}}
  - call: list_messages
    args: {channel_id: '${message.channel_id}'}
    has: [{id: '${message.id}', text: lunar-meadow-141}]
