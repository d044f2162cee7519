version: 1
entities: {wallet: null, token_balance: wallet, order: null, group: null, dca_order: null, transaction: null, stake_balance: null}
tools:
  get_armor_mcp_version: none
  wait_a_moment: none
  get_current_time: none
  calculator: compute
  get_wallet_token_balance: get token_balance
  calculate_token_conversion: lookup
  swap_quote: lookup
  swap_transaction: create transaction
  get_all_wallets: list wallet
  get_all_orders: list order
  get_token_address: lookup
  get_token_details: lookup
  list_groups: list group
  list_single_group: get group
  create_wallet: create wallet
  archive_wallets: transition wallet
  unarchive_wallets: transition wallet
  create_groups: create group
  add_wallets_to_group: link group
  archive_wallet_group: transition group
  unarchive_wallet_group: transition group
  remove_wallets_from_group: unlink group
  transfer_tokens: create transaction
  create_dca_order: create dca_order
  list_dca_orders: list dca_order
  cancel_dca_order: transition dca_order
  create_order: create order
  cancel_order: transition order
  stake_quote: lookup
  unstake_quote: lookup
  stake_transaction: create transaction
  unstake_transaction: create transaction
  get_top_trending_tokens: lookup
  get_stake_balances: get stake_balance
  rename_wallets: update wallet
  get_token_candle_data: lookup
  send_key_to_telegram: none
