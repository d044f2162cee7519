version: 1
entities: {message: null}
tools:
  read_pubnub_sdk_docs: lookup
  read_pubnub_resources: lookup
  publish_pubnub_message: create message
  get_pubnub_messages: list message
  get_pubnub_presence: lookup
  write_pubnub_app: lookup
