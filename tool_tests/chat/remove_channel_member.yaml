version: 1
tool: remove_channel_member
cases:
- name: stops them from posting
  origin: independent
  steps:
  - {insert: channels, values: {name: launch, member_ids: [me], topic: Launch}}
  - {call: remove_channel_member, args: {channel_id: launch, user_id: me}, result: {member_ids: []}}
  - {call: post_message, args: {channel_id: launch, text: Bye}, refused: not in}
- name: changes the channel
  origin: blueprint
  steps:
  - {insert: users, save: user}
  - {insert: users, save: user2}
  - {insert: channels, values: {member_ids: ['${user2.id}', '${user.id}']}, save: channel}
  - call: remove_channel_member
    args: {channel_id: '${channel.id}', user_id: '${user.id}'}
    result: {id: '${channel.id}'}
    changes:
    - {op: update, table: channels, values: {id: '${channel.id}', member_ids: ['${user2.id}']}, only: [member_ids]}
- name: refuses keys that fit no channel
  origin: blueprint
  steps:
  - {insert: users, save: user}
  - {insert: users, save: user2}
  - {insert: channels, values: {member_ids: ['${user2.id}', '${user.id}']}, save: channel}
  - {call: remove_channel_member, args: {channel_id: ch_7000003, user_id: '${user.id}'}, refused: true}
  - call: remove_channel_member
    args: {channel_id: '${channel.id}', user_id: '${user.id}'}
    result: {id: '${channel.id}'}
    changes:
    - {op: update, table: channels, values: {id: '${channel.id}', member_ids: ['${user2.id}']}, only: [member_ids]}
- name: minds the archived of the channel
  origin: blueprint
  steps:
  - {insert: users, save: user}
  - {insert: users, save: user2}
  - {insert: channels, values: {member_ids: ['${user2.id}', '${user.id}'], archived: true}, save: channel}
  - call: remove_channel_member
    args: {channel_id: '${channel.id}', user_id: '${user.id}'}
    refused: archived
  - {insert: users, save: user3}
  - {insert: users, save: user4}
  - {insert: channels, values: {member_ids: ['${user4.id}', '${user3.id}']}, save: channel2}
  - call: remove_channel_member
    args: {channel_id: '${channel2.id}', user_id: '${user3.id}'}
    result: {id: '${channel2.id}'}
    changes:
    - {op: update, table: channels, values: {id: '${channel2.id}', member_ids: ['${user4.id}']}, only: [member_ids]}
- name: is seen by get_channel
  origin: blueprint
  steps:
  - {insert: users, save: user}
  - {insert: users, save: user2}
  - {insert: channels, values: {member_ids: ['${user2.id}', '${user.id}']}, save: channel}
  - {call: remove_channel_member, args: {channel_id: '${channel.id}', user_id: '${user.id}'}}
  - call: get_channel
    args: {channel_id: '${channel.id}'}
    has: [{id: '${channel.id}', member_ids: ['${user2.id}']}]
