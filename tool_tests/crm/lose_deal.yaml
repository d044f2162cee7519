version: 1
tool: lose_deal
cases:
- name: keeps the reason, and is final
  origin: independent
  steps:
  - {insert: users, values: {name: Rae Moss}, save: rep}
  - {insert: accounts, values: {name: Acme, owner_id: '${rep.id}'}, save: account}
  - {insert: deals, values: {account_id: '${account.id}', owner_id: '${rep.id}', stage: proposal}, save: deal}
  - {call: lose_deal, args: {deal_id: '${deal.id}', reason: price}, result: {stage: lost, lost_reason: price}}
  - {call: lose_deal, args: {deal_id: '${deal.id}', reason: competitor}, refused: is lost}
- name: changes the deal
  origin: blueprint
  steps:
  - {insert: deals, save: deal}
  - call: lose_deal
    args: {deal_id: '${deal.id}', reason: price}
    result: {id: '${deal.id}'}
    lacks: [{closed_at: null}]
    changes:
    - {op: update, table: deals, values: {id: '${deal.id}', stage: lost, lost_reason: price}, only: [stage, lost_reason, closed_at]}
- name: refuses keys that fit no deal
  origin: blueprint
  steps:
  - {insert: deals, save: deal}
  - {call: lose_deal, args: {deal_id: deal_7000001, reason: price}, refused: true}
  - call: lose_deal
    args: {deal_id: '${deal.id}', reason: price}
    result: {id: '${deal.id}'}
    lacks: [{closed_at: null}]
    changes:
    - {op: update, table: deals, values: {id: '${deal.id}', stage: lost, lost_reason: price}, only: [stage, lost_reason, closed_at]}
- name: minds the stage of the deal
  origin: blueprint
  steps:
  - {insert: deals, values: {stage: won}, save: deal}
  - {call: lose_deal, args: {deal_id: '${deal.id}', reason: price}, refused: won}
  - {insert: deals, values: {stage: lost}, save: deal2}
  - {call: lose_deal, args: {deal_id: '${deal2.id}', reason: competitor}, refused: lost}
  - {insert: deals, save: deal3}
  - call: lose_deal
    args: {deal_id: '${deal3.id}', reason: missing_feature}
    result: {id: '${deal3.id}'}
    lacks: [{closed_at: null}]
    changes:
    - {op: update, table: deals, values: {id: '${deal3.id}', stage: lost, lost_reason: missing_feature}, only: [stage, lost_reason, closed_at]}
- name: is seen by get_deal
  origin: blueprint
  steps:
  - {insert: deals, save: deal}
  - {call: lose_deal, args: {deal_id: '${deal.id}', reason: price}}
  - call: get_deal
    args: {deal_id: '${deal.id}'}
    has: [{id: '${deal.id}', stage: lost, lost_reason: price}]
