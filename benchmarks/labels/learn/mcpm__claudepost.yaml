version: 1
entities: {email: null}
tools:
  search-emails: list email
  get-email-content: get email
  count-daily-emails: list email
  send-email: create email
