version: 1
entities: {event: null, email: null, chat: null, message: chat, note: null}
tools:
  system_volume: none
  system_get_frontmost_app: none
  system_launch_app: none
  system_quit_app: none
  system_toggle_dark_mode: none
  system_get_battery_status: none
  calendar_add: create event
  calendar_list: list event
  finder_get_selected_files: none
  finder_search_files: none
  finder_quick_look_file: none
  clipboard_get_clipboard: none
  clipboard_set_clipboard: none
  clipboard_clear_clipboard: none
  notifications_toggle_do_not_disturb: none
  notifications_send_notification: none
  iterm_paste_clipboard: none
  iterm_run: none
  mail_create_email: create email
  mail_list_emails: list email
  mail_get_email: get email
  pages_create_document: none
  shortcuts_run_shortcut: none
  shortcuts_list_shortcuts: none
  messages_list_chats: list chat
  messages_get_messages: list message
  messages_search_messages: list message
  messages_compose_message: create message
  notes_create: create note
  notes_createRawHtml: create note
  notes_list: list note
  notes_get: get note
  notes_search: list note
