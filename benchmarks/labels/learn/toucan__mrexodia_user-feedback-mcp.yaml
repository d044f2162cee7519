version: 1
entities: {}
tools:
  user_feedback: none
