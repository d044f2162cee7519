version: 1
tool: search_messages
cases:
- name: lists the messages
  origin: blueprint
  steps:
  - {insert: messages, values: {text: quokka}, save: message}
  - call: search_messages
    args: {query: quokka}
    has: [{id: '${message.id}'}]
    changes: []
- name: searches by query
  origin: blueprint
  steps:
  - {insert: messages, values: {text: axolotl}, save: message}
  - {insert: messages, values: {text: narwhal}, save: message2}
  - call: search_messages
    args: {query: narwhal}
    has: [{id: '${message2.id}'}]
    lacks: [{id: '${message.id}'}]
- name: filters by channel_id
  origin: blueprint
  steps:
  - {insert: channels, save: channel}
  - {insert: channels, save: channel2}
  - insert: messages
    values: {text: quokka, channel_id: '${channel2.id}'}
    save: message
  - insert: messages
    values: {text: quokka, channel_id: '${channel.id}'}
    save: message2
  - call: search_messages
    args: {query: quokka, channel_id: '${channel.id}'}
    has: [{id: '${message2.id}'}]
    lacks: [{id: '${message.id}'}]
- name: filters by author_id
  origin: blueprint
  steps:
  - {insert: users, save: user}
  - {insert: users, save: user2}
  - insert: messages
    values: {text: quokka, author_id: '${user2.id}'}
    save: message
  - insert: messages
    values: {text: quokka, author_id: '${user.id}'}
    save: message2
  - call: search_messages
    args: {query: quokka, author_id: '${user.id}'}
    has: [{id: '${message2.id}'}]
    lacks: [{id: '${message.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: messages, values: {text: quokka}, save: message}
  - {insert: messages, values: {text: quokka}, save: message2}
  - call: search_messages
    args: {query: quokka, limit: 1}
    result: {messages: [{id: '${message2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: messages, values: {text: quokka}, save: message}
  - {insert: messages, values: {text: quokka}, save: message2}
  - call: search_messages
    args: {query: quokka, limit: 1}
    save: start
    has: [{id: '${message2.id}'}]
  - call: search_messages
    args: {query: quokka, limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${message.id}'}]
    lacks: [{id: '${message2.id}'}]
- name: refuses an unknown channel_id
  origin: blueprint
  steps:
  - {insert: channels, save: channel}
  - {insert: channels, save: channel2}
  - insert: messages
    values: {channel_id: '${channel.id}', text: quokka}
    save: message
  - call: search_messages
    args: {query: quokka, channel_id: ch_7000003}
    refused: true
  - call: search_messages
    args: {query: quokka, channel_id: '${channel.id}'}
    has: [{id: '${message.id}'}]
