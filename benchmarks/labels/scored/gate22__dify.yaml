version: 1
entities: {conversation: null, message: conversation, feedback: message}
tools:
  DIFY__SEND_CHAT_MESSAGE: none
  DIFY__STOP_RESPONSE: none
  DIFY__GET_CONVERSATION_LIST: list conversation
  DIFY__SEND_FEEDBACK: create feedback
  DIFY__DELETE_CONVERSATION: delete conversation
  DIFY__GET_MESSAGES: list message
  DIFY__UPDATE_CONVERSATION_NAME: update conversation
