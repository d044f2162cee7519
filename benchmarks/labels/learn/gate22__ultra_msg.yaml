version: 1
entities: {group: null, message: null, contact: null}
tools:
  ULTRA_MSG__GET_ALL_GROUPS: list group
  ULTRA_MSG__GET_GROUP_IDS: list group
  ULTRA_MSG__SEND_CHAT_MESSAGE: create message
  ULTRA_MSG__GET_MESSAGES_BY_STATUS: list message
  ULTRA_MSG__GET_CONTACTS: list contact
