version: 1
tool: win_deal
cases:
- name: makes the account a customer, and is final
  origin: independent
  steps:
  - {insert: users, values: {name: Rae Moss}, save: rep}
  - {insert: accounts, values: {name: Acme, owner_id: '${rep.id}'}, save: account}
  - insert: deals
    values: {account_id: '${account.id}', owner_id: '${rep.id}', stage: negotiation, discount_percent: 10}
    save: deal
  - {call: win_deal, args: {deal_id: '${deal.id}'}, result: {stage: won}}
  - {call: get_account, args: {account_id: '${account.id}'}, result: {stage: customer}}
  - {call: win_deal, args: {deal_id: '${deal.id}'}, refused: is won}
- name: waits for negotiation
  origin: independent
  steps:
  - {insert: users, values: {name: Rae Moss}, save: rep}
  - {insert: accounts, values: {name: Acme, owner_id: '${rep.id}'}, save: account}
  - {insert: deals, values: {account_id: '${account.id}', owner_id: '${rep.id}', stage: proposal}, save: deal}
  - {call: win_deal, args: {deal_id: '${deal.id}'}, refused: move it on to negotiation}
- name: waits for approval of a large discount
  origin: independent
  steps:
  - {insert: users, values: {name: Kim Vale, role: manager}, save: boss}
  - {insert: users, values: {name: Rae Moss}, save: rep}
  - {insert: accounts, values: {name: Acme, owner_id: '${rep.id}'}, save: account}
  - insert: deals
    values: {account_id: '${account.id}', owner_id: '${rep.id}', stage: negotiation, discount_percent: 11}
    save: deal
  - {call: win_deal, args: {deal_id: '${deal.id}'}, refused: approve_discount}
  - {call: approve_discount, args: {deal_id: '${deal.id}', approver_id: '${boss.id}'}}
  - {call: win_deal, args: {deal_id: '${deal.id}'}, result: {stage: won}}
- name: refuses an id that names nothing
  origin: independent
  steps:
  - {call: win_deal, args: {deal_id: deal_999}, refused: deal_999}
- name: is seen by get_deal
  origin: blueprint
  steps:
  - {insert: accounts, save: account}
  - {insert: deals, values: {stage: negotiation, account_id: '${account.id}'}, save: deal}
  - {call: win_deal, args: {deal_id: '${deal.id}'}}
  - {call: get_deal, args: {deal_id: '${deal.id}'}, has: [{id: '${deal.id}', stage: won}]}
