version: 1
entities: {}
tools:
  get_ticker_info: lookup
  get_ticker_news: lookup
  search: lookup
  get_top: lookup
  get_price_history: lookup
