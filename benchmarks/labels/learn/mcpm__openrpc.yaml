version: 1
entities: {}
tools:
  rpc_call: none
  rpc_discover: none
