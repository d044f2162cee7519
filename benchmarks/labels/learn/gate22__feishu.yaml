version: 1
entities: {message: null}
tools:
  FEISHU__SEND_MESSAGE: create message
  FEISHU__REPLY_MESSAGE: create message
  FEISHU__EDIT_MESSAGE: update message
  FEISHU__FORWARD_MESSAGE: create message
  FEISHU__MERGE_FORWARD_MESSAGE: create message
