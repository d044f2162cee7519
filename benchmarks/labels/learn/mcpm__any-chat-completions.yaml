version: 1
entities: {}
tools:
  chat-with-${AI_CHAT_NAME_CLEAN}: none
