version: 1
entities: {message: null}
tools:
  listMessages: list message
  findMessage: list message
  sendMessage: create message
