version: 1
tool: get_deal
cases:
- name: gives the deal
  origin: blueprint
  steps:
  - {insert: deals, save: deal}
  - call: get_deal
    args: {deal_id: '${deal.id}'}
    result: {id: '${deal.id}'}
    changes: []
- name: refuses keys that fit no deal
  origin: blueprint
  steps:
  - {insert: deals, save: deal}
  - {call: get_deal, args: {deal_id: deal_7000001}, refused: true}
  - call: get_deal
    args: {deal_id: '${deal.id}'}
    result: {id: '${deal.id}'}
    changes: []
