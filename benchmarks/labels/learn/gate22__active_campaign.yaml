version: 1
entities: {contact: null, list: null, contact_list: contact}
tools:
  ACTIVE_CAMPAIGN__CREATE_CONTACT: create contact
  ACTIVE_CAMPAIGN__RETRIEVE_CONTACT: get contact
  ACTIVE_CAMPAIGN__UPDATE_CONTACT: update contact
  ACTIVE_CAMPAIGN__CREATE_LIST: create list
  ACTIVE_CAMPAIGN__UPDATE_CONTACT_LIST_STATUS: upsert contact_list
