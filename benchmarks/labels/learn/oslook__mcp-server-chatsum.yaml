version: 1
entities: {chat_message: null}
tools:
  query_chat_messages: list chat_message
