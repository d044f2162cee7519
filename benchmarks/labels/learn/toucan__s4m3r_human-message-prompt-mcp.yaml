version: 1
entities: {}
tools:
  human-messages-prompts: compute
