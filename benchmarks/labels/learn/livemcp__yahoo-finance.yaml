version: 1
entities: {}
tools:
  get_current_stock_price: lookup
  get_stock_price_by_date: lookup
  get_stock_price_date_range: lookup
  get_historical_stock_prices: lookup
  get_dividends: lookup
  get_income_statement: lookup
  get_cashflow: lookup
  get_earning_dates: lookup
  get_news: lookup
  get_recommendations: lookup
