version: 1
entities: {}
tools:
  search_cards: lookup
  get_card_by_id: lookup
  get_card_image: none
