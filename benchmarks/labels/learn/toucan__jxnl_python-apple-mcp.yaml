version: 1
entities: {contact: null, note: null, message: null, email: null, reminder: null, event: null}
tools:
  find_contact: list contact
  create_note: create note
  search_notes: list note
  send_message: create message
  read_messages: list message
  send_email: create email
  search_emails: list email
  create_reminder: create reminder
  search_reminders: list reminder
  create_event: create event
  search_events: list event
  search_locations: lookup
  get_directions: lookup
