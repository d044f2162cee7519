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
  list_users:
    op: list
    table: users
    params: {query: search, team: filter team, limit: limit, cursor: cursor}
  list_channels:
    op: list
    table: channels
    params:
      query: search
      shared_with_domain: filter shared_with_domain
      archived: filter archived
      limit: limit
      cursor: cursor
  get_channel:
    op: get
    table: channels
    params: {channel_id: key id}
  create_channel:
    op: create
    table: channels
    params: {name: set name, topic: set topic, shared_with_domain: set shared_with_domain}
  set_channel_topic:
    op: update
    table: channels
    params: {channel_id: key id, topic: set topic}
    forbids:
      archived: [true]
  archive_channel:
    op: update
    table: channels
    params: {channel_id: key id}
    forbids:
      archived: [true]
    sets: {archived: true}
  unarchive_channel:
    op: update
    table: channels
    params: {channel_id: key id}
    requires:
      archived: [true]
    sets: {archived: false}
  add_channel_member:
    op: update
    table: channels
    params: {channel_id: key id, user_id: add member_ids}
    forbids:
      archived: [true]
  remove_channel_member:
    op: update
    table: channels
    params: {channel_id: key id, user_id: remove member_ids}
    forbids:
      archived: [true]
  list_messages:
    op: list
    table: messages
    params:
      channel_id: filter channel_id
      thread_id: filter thread_id
      since: filter created_at gte
      limit: limit
      cursor: cursor
  search_messages:
    op: list
    table: messages
    params:
      query: search
      channel_id: filter channel_id
      author_id: filter author_id
      limit: limit
      cursor: cursor
  post_message:
    op: create
    table: messages
    params: {channel_id: set channel_id, text: set text, thread_id: set thread_id}
  edit_message:
    op: update
    table: messages
    params: {message_id: key id, text: set text}
    sets: {edited_at: $now}
  delete_message:
    op: delete
    table: messages
    params: {message_id: key id}
