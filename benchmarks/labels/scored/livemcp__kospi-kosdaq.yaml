version: 1
entities: {}
tools:
  load_all_tickers: lookup
  get_stock_ohlcv: lookup
  get_stock_market_cap: lookup
  get_stock_fundamental: lookup
  get_stock_trading_volume: lookup
