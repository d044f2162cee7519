version: 1
entities: {account: null, other: account, email: account, task: account, contact: account}
tools:
  AERO_WORKFLOW__GET_OTHERS: list other
  AERO_WORKFLOW__GET_EMAILS: list email
  AERO_WORKFLOW__GET_TASKS: list task
  AERO_WORKFLOW__GET_CONTACTS: list contact
  AERO_WORKFLOW__CREATE_CONTACT: create contact
