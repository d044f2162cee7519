version: 1
entities: {card: null}
tools:
  update_cards: update card
  add_card: create card
  get_due_cards: list card
  get_new_cards: list card
