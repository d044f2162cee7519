version: 1
entities: {}
tools:
  get_cnn_fear_greed_index: lookup
  get_crypto_fear_greed_index: lookup
  get_ticker_data: lookup
  get_options: lookup
  get_price_history: lookup
  get_financial_statements: lookup
  get_institutional_holders: lookup
  get_earnings_history: lookup
  get_insider_trades: lookup
