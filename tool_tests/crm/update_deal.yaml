version: 1
tool: update_deal
cases:
- name: moves on by one stage, and back by any
  origin: independent
  steps:
  - {insert: users, values: {name: Rae Moss}, save: rep}
  - {insert: accounts, values: {name: Acme, owner_id: '${rep.id}'}, save: account}
  - insert: deals
    values: {account_id: '${account.id}', owner_id: '${rep.id}', stage: qualification}
    save: deal
  - {call: update_deal, args: {deal_id: '${deal.id}', stage: negotiation}, refused: proposal first}
  - {call: update_deal, args: {deal_id: '${deal.id}', stage: proposal}, result: {stage: proposal}}
  - {call: update_deal, args: {deal_id: '${deal.id}', stage: negotiation}, result: {stage: negotiation}}
  - {call: update_deal, args: {deal_id: '${deal.id}', stage: qualification}, result: {stage: qualification}}
- name: reprices and withdraws approval only when the terms change
  origin: independent
  steps:
  - {insert: users, values: {name: Kim Vale, role: manager}, save: boss}
  - {insert: users, values: {name: Rae Moss}, save: rep}
  - {insert: accounts, values: {name: Acme, owner_id: '${rep.id}'}, save: account}
  - insert: deals
    values:
      account_id: ${account.id}
      owner_id: ${rep.id}
      discount_percent: 20
      approver_id: ${boss.id}
    save: deal
  - call: update_deal
    args: {deal_id: '${deal.id}', name: Rollout, discount_percent: 20}
    result: {name: Rollout, approver_id: '${boss.id}'}
  - call: update_deal
    args: {deal_id: '${deal.id}', seats: 10}
    result: {annual_value: 240000, approver_id: null}
  - {call: update_deal, args: {deal_id: '${deal.id}', product_id: enterprise}, refused: at least 25 seats}
- name: leaves a closed deal alone
  origin: independent
  steps:
  - {insert: users, values: {name: Rae Moss}, save: rep}
  - {insert: accounts, values: {name: Acme, owner_id: '${rep.id}'}, save: account}
  - {insert: deals, values: {account_id: '${account.id}', owner_id: '${rep.id}', stage: won}, save: deal}
  - {call: update_deal, args: {deal_id: '${deal.id}', seats: 10}, refused: is won}
- name: refuses an id that names nothing
  origin: independent
  steps:
  - {insert: users, values: {name: Rae Moss}, save: rep}
  - {insert: accounts, values: {name: Acme, owner_id: '${rep.id}'}, save: account}
  - {insert: deals, values: {account_id: '${account.id}', owner_id: '${rep.id}', stage: proposal}, save: deal}
  - {call: update_deal, args: {deal_id: '${deal.id}', product_id: product_999}, refused: product_999}
- name: keeps the fields that it is not given
  origin: blueprint
  steps:
  - {insert: users, save: user}
  - {insert: deals, values: {name: lunar-meadow-141, expected_close_date: '2026-08-26'}, save: deal}
  - call: update_deal
    args: {deal_id: '${deal.id}', owner_id: '${user.id}'}
    result: {id: '${deal.id}'}
    changes:
    - {op: update, table: deals, values: {id: '${deal.id}', owner_id: '${user.id}'}, only: [owner_id]}
- name: refuses keys that fit no deal
  origin: blueprint
  steps:
  - {insert: deals, save: deal}
  - {call: update_deal, args: {deal_id: deal_7000001}, refused: true}
  - {call: update_deal, args: {deal_id: '${deal.id}'}, result: {id: '${deal.id}'}}
- name: minds the stage of the deal
  origin: blueprint
  steps:
  - {insert: deals, values: {stage: won}, save: deal}
  - {call: update_deal, args: {deal_id: '${deal.id}'}, refused: won}
  - {insert: deals, values: {stage: lost}, save: deal2}
  - {call: update_deal, args: {deal_id: '${deal2.id}'}, refused: lost}
  - {insert: deals, save: deal3}
  - {call: update_deal, args: {deal_id: '${deal3.id}'}, result: {id: '${deal3.id}'}}
- name: is seen by get_deal
  origin: blueprint
  steps:
  - {insert: deals, save: deal}
  - {call: update_deal, args: {deal_id: '${deal.id}', name: lunar-meadow-141}}
  - {call: get_deal, args: {deal_id: '${deal.id}'}, has: [{id: '${deal.id}', name: lunar-meadow-141}]}
