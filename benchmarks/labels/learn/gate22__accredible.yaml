version: 1
entities: {group: null, credential: group, attribute_key: null}
tools:
  ACCREDIBLE__CREATE_CREDENTIAL: create credential
  ACCREDIBLE__SEARCH_CREDENTIALS: list credential
  ACCREDIBLE__CREATE_GROUP: create group
  ACCREDIBLE__CREATE_ATTRIBUTE_KEY: create attribute_key
  ACCREDIBLE__SEARCH_ATTRIBUTE_KEYS: list attribute_key
