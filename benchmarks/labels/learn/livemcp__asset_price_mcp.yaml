version: 1
entities: {}
tools:
  get_asset_price: lookup
