version: 1
entities: {email: null}
tools:
  gmail_refresh_token: none
  gmail_get_recent_emails: list email
  gmail_get_email_body_chunk: get email
  gmail_send_email: create email
