version: 1
tables:
  users:
    noun: user
    title: name
    lookup: [email]
    aliases: [me]
    rows: 18
    columns:
      id: {generate: 'usr_{n}'}
      name: {required: true}
      email: {format: email, required: true}
      team: {values: [operations, sales, support, engineering, finance], required: true}
      is_bot: {type: boolean, default: false}
  channels:
    noun: channel
    title: name
    lookup: [name]
    unique: [[name]]
    rows: 0
    columns:
      id: {generate: 'ch_{n}'}
      name: {required: true}
      topic: {}
      shared_with_domain: {}
      member_ids: {type: list, refers: users}
      archived: {type: boolean, default: false}
      created_at: {stamp: created}
  messages:
    noun: message
    title: text
    parent: channel_id
    rows: 0
    columns:
      id: {generate: 'msg_{n}'}
      channel_id: {refers: channels, shows: channel, required: true}
      author_id: {refers: users, shows: author, default: me}
      text: {required: true}
      thread_id: {refers: messages}
      edited_at: {format: date-time}
      created_at: {stamp: created}
tools:
  list_users: {function: list_users}
  list_channels: {function: list_channels}
  get_channel: {function: get_channel}
  create_channel: {function: create_channel}
  set_channel_topic: {function: set_channel_topic}
  archive_channel: {function: archive_channel}
  unarchive_channel: {function: unarchive_channel}
  add_channel_member: {function: add_channel_member}
  remove_channel_member: {function: remove_channel_member}
  list_messages: {function: list_messages}
  search_messages: {function: search_messages}
  post_message: {function: post_message}
  edit_message: {function: edit_message}
  delete_message: {function: delete_message}
