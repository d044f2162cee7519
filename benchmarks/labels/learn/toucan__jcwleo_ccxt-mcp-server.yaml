version: 1
entities: {balance: null, deposit_address: null, withdrawal: null, position: null, leverage: null, order: null, trade: null}
tools:
  fetch_account_balance: get balance
  fetch_deposit_address: get deposit_address
  withdraw_cryptocurrency: create withdrawal
  fetch_open_positions: list position
  set_trading_leverage: upsert leverage
  fetch_ohlcv: lookup
  fetch_funding_rate: lookup
  fetch_long_short_ratio: lookup
  fetch_option_contract_data: lookup
  fetch_market_ticker: lookup
  fetch_public_market_trades: lookup
  create_spot_limit_order: create order
  create_spot_market_order: create order
  create_futures_limit_order: create order
  create_futures_market_order: create order
  cancel_order: transition order
  fetch_order_history: list order
  fetch_my_trade_history: list trade
  calculate_technical_indicator: lookup
