version: 1
tool: delete_message
cases:
- name: waits until a message has no replies
  origin: independent
  steps:
  - {insert: channels, values: {name: launch, member_ids: [me], topic: Launch}, save: channel}
  - {insert: messages, values: {channel_id: '${channel.id}', text: Ready, author_id: me}, save: message}
  - {call: post_message, args: {channel_id: launch, text: Me too, thread_id: '${message.id}'}, save: reply}
  - {call: delete_message, args: {message_id: '${message.id}'}, refused: has replies}
  - {call: delete_message, args: {message_id: '${reply.id}'}, result: {deleted: true}}
  - {call: delete_message, args: {message_id: '${message.id}'}, result: {deleted: true}}
- name: refuses someone else's
  origin: independent
  steps:
  - {insert: users, values: {name: Rae Moss}, save: other}
  - {insert: channels, values: {name: launch, member_ids: [me], topic: Launch}, save: channel}
  - insert: messages
    values: {channel_id: '${channel.id}', text: Ready, author_id: '${other.id}'}
    save: message
  - {call: delete_message, args: {message_id: '${message.id}'}, refused: is by Rae Moss}
- name: deletes the message
  origin: blueprint
  steps:
  - {insert: channels, save: channel}
  - {insert: messages, values: {channel_id: '${channel.id}'}, save: message}
  - call: delete_message
    args: {message_id: '${message.id}'}
    result: {id: '${message.id}'}
    changes: [{op: delete, table: messages, values: {id: '${message.id}'}}]
- name: refuses keys that fit no message
  origin: blueprint
  steps:
  - {insert: channels, save: channel}
  - {insert: messages, values: {channel_id: '${channel.id}'}, save: message}
  - {call: delete_message, args: {message_id: msg_7000001}, refused: true}
  - call: delete_message
    args: {message_id: '${message.id}'}
    result: {id: '${message.id}'}
    changes: [{op: delete, table: messages, values: {id: '${message.id}'}}]
- name: is gone for list_messages
  origin: blueprint
  steps:
  - {insert: channels, save: channel}
  - {insert: messages, values: {channel_id: '${channel.id}'}, save: message}
  - {call: delete_message, args: {message_id: '${message.id}'}}
  - {call: list_messages, args: {channel_id: '${message.channel_id}'}, lacks: [{id: '${message.id}'}]}
