version: 1
entities: {trigger: null, log: trigger}
tools:
  get_address_activity: lookup
  get_address_balance: lookup
  get_address_balance_historical: lookup
  get_address_brc20: lookup
  get_address_brc20_transfer_inscriptions: lookup
  get_address_inscriptions: lookup
  get_address_inscription_activity: lookup
  get_address_runes: lookup
  get_address_rune_activity: lookup
  get_address_rune_utxos: lookup
  get_address_statistics: lookup
  get_address_txs: lookup
  get_address_utxos: lookup
  get_mempool_address_balance: lookup
  get_mempool_address_runes: lookup
  list_brc20_assets: lookup
  get_brc20_info: lookup
  list_supported_dexs: lookup
  get_dex_ohlc: lookup
  get_btc_price_by_timestamp: lookup
  get_rune_price_by_timestamp: lookup
  rpc_chain_info: lookup
  rpc_mempool_info: lookup
  rpc_mempool_transactions: lookup
  rpc_block_miner_info: lookup
  rpc_block_volume: lookup
  event_healthcheck: none
  event_list_logs: list log
  event_get_log: get log
  event_list_triggers: list trigger
  event_create_trigger: create trigger
  event_get_trigger: get trigger
  event_update_trigger: update trigger
  event_delete_trigger: delete trigger
  event_list_trigger_condition_options: lookup
