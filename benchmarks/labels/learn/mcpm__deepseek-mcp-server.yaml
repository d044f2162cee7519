version: 1
entities: {}
tools:
  chat_completion: none
  multi_turn_chat: none
