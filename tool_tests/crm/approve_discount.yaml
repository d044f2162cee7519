version: 1
tool: approve_discount
cases:
- name: records a manager's approval, once
  origin: independent
  steps:
  - {insert: users, values: {name: Kim Vale, role: manager}, save: boss}
  - {insert: users, values: {name: Rae Moss}, save: rep}
  - {insert: accounts, values: {name: Acme, owner_id: '${rep.id}'}, save: account}
  - insert: deals
    values: {account_id: '${account.id}', owner_id: '${rep.id}', discount_percent: 11}
    save: deal
  - call: approve_discount
    args: {deal_id: '${deal.id}', approver_id: '${boss.id}'}
    result: {approver_id: '${boss.id}', approver: Kim Vale}
  - call: approve_discount
    args: {deal_id: '${deal.id}', approver_id: '${boss.id}'}
    refused: already approved
- name: refuses an approver who is no manager, or who owns the deal
  origin: independent
  steps:
  - {insert: users, values: {name: Kim Vale, role: manager}, save: boss}
  - {insert: users, values: {name: Rae Moss}, save: rep}
  - {insert: accounts, values: {name: Acme, owner_id: '${rep.id}'}, save: account}
  - insert: deals
    values: {account_id: '${account.id}', owner_id: '${rep.id}', discount_percent: 20}
    save: deal
  - {call: approve_discount, args: {deal_id: '${deal.id}', approver_id: '${rep.id}'}, refused: not a manager}
  - {call: update_deal, args: {deal_id: '${deal.id}', owner_id: '${boss.id}'}}
  - call: approve_discount
    args: {deal_id: '${deal.id}', approver_id: '${boss.id}'}
    refused: owns this deal
- name: refuses a discount that needs no approval
  origin: independent
  steps:
  - {insert: users, values: {name: Kim Vale, role: manager}, save: boss}
  - {insert: users, values: {name: Rae Moss}, save: rep}
  - {insert: accounts, values: {name: Acme, owner_id: '${rep.id}'}, save: account}
  - insert: deals
    values: {account_id: '${account.id}', owner_id: '${rep.id}', discount_percent: 10}
    save: deal
  - call: approve_discount
    args: {deal_id: '${deal.id}', approver_id: '${boss.id}'}
    refused: needs no approval
- name: refuses an id that names nothing
  origin: independent
  steps:
  - {insert: users, values: {name: Rae Moss}, save: rep}
  - {insert: accounts, values: {name: Acme, owner_id: '${rep.id}'}, save: account}
  - insert: deals
    values: {account_id: '${account.id}', owner_id: '${rep.id}', discount_percent: 20}
    save: deal
  - {call: approve_discount, args: {deal_id: deal_999}, refused: deal_999}
  - {call: approve_discount, args: {deal_id: '${deal.id}', approver_id: rep_999}, refused: rep_999}
