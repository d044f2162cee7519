version: 1
entities: {}
tools:
  get_item_details: lookup
  get_item_price_history: lookup
  get_player_hiscore: lookup
  get_top_rankings: lookup
  get_player_count: lookup
  get_rsuser_total: lookup
