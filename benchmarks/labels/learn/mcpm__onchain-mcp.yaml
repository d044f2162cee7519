version: 1
entities: {}
tools:
  read_contract: lookup
  get_proxy: lookup
  get_abi: lookup
  get_source: lookup
  get_events: lookup
  build_event_topic: compute
  get_transaction_history_for_user: lookup
  get_transaction_info: lookup
  get_token_balances_on_network: lookup
  get_block_info: lookup
