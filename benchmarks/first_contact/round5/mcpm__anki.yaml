- name: an added card is new with both its sides
  kind: read-back
  steps:
    - call: add_card
      args: {front: Quartz Heron, back: reed bed}
    - call: get_new_cards
      args: {num: 500}
      has: [Quartz Heron, reed bed]
- name: an unseen card is not due
  kind: filter
  steps:
    - call: add_card
      args: {front: Basalt Otter, back: kelp raft}
    - call: get_new_cards
      args: {num: 500}
      has: [Basalt Otter]
    - call: get_due_cards
      args: {num: 500}
      lacks: [Basalt Otter]
- name: an answered card is no longer new
  kind: transition
  steps:
    - call: add_card
      args: {front: Cobalt Finch, back: orchard}
    - call: add_card
      args: {front: Cobalt Wren, back: hedgerow}
    - call: get_new_cards
      args: {num: 500}
      near: Cobalt Finch
      save: {a: [cardId, id]}
    - call: update_cards
      args: {answers: [{cardId: "${a}", ease: 4}]}
    - call: get_new_cards
      args: {num: 500}
      has: [Cobalt Wren]
      lacks: [Cobalt Finch]
- name: one batch answers several cards
  kind: update
  steps:
    - call: add_card
      args: {front: Umber Vole, back: bank}
    - call: add_card
      args: {front: Umber Mole, back: lawn}
    - call: add_card
      args: {front: Umber Shrew, back: leaf litter}
    - call: get_new_cards
      args: {num: 500}
      near: Umber Vole
      save: {a: [cardId, id]}
    - call: get_new_cards
      args: {num: 500}
      near: Umber Mole
      save: {b: [cardId, id]}
    - call: update_cards
      args: {answers: [{cardId: "${a}", ease: 3}, {cardId: "${b}", ease: 4}]}
    - call: get_new_cards
      args: {num: 500}
      has: [Umber Shrew]
      lacks: [Umber Vole, Umber Mole]
