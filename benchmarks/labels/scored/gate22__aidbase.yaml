version: 1
entities: {chatbot: null, knowledge_item: null}
tools:
  AIDBASE__GET_ALL_CHATBOTS: list chatbot
  AIDBASE__GET_CHATBOT_BY_ID: get chatbot
  AIDBASE__POST_CHATBOT_REPLY: none
  AIDBASE__GET_CHATBOT_KNOWLEDGE: list knowledge_item
  AIDBASE__PUT_CHATBOT_KNOWLEDGE: link chatbot
  AIDBASE__REMOVE_CHATBOT_KNOWLEDGE: unlink chatbot
