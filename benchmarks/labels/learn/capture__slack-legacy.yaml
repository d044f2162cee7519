version: 1
entities: {channel: null, message: channel, user: null}
tools:
  slack_list_channels: list channel
  slack_post_message: create message
  slack_reply_to_thread: create message
  slack_add_reaction: link message
  slack_get_channel_history: list message
  slack_get_thread_replies: list message
  slack_get_users: list user
  slack_get_user_profile: get user
