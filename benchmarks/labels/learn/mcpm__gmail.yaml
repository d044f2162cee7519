version: 1
entities: {email: null, draft: null, label: null}
tools:
  send_email: create email
  draft_email: create draft
  read_email: get email
  search_emails: list email
  modify_email: update email
  delete_email: delete email
  list_email_labels: list label
