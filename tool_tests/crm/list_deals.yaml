version: 1
tool: list_deals
cases:
- name: lists the deals
  origin: blueprint
  steps:
  - {insert: deals, save: deal}
  - {call: list_deals, has: [{id: '${deal.id}'}], changes: []}
- name: searches by query
  origin: blueprint
  steps:
  - {insert: deals, values: {name: axolotl}, save: deal}
  - {insert: deals, values: {name: narwhal}, save: deal2}
  - call: list_deals
    args: {query: narwhal}
    has: [{id: '${deal2.id}'}]
    lacks: [{id: '${deal.id}'}]
- name: filters by account_id
  origin: blueprint
  steps:
  - {insert: accounts, save: company}
  - {insert: accounts, save: company2}
  - {insert: deals, values: {account_id: '${company2.id}'}, save: deal}
  - {insert: deals, values: {account_id: '${company.id}'}, save: deal2}
  - call: list_deals
    args: {account_id: '${company.id}'}
    has: [{id: '${deal2.id}'}]
    lacks: [{id: '${deal.id}'}]
- name: filters by stage
  origin: blueprint
  steps:
  - {insert: deals, values: {stage: proposal}, save: deal}
  - {insert: deals, values: {stage: qualification}, save: deal2}
  - call: list_deals
    args: {stage: qualification}
    has: [{id: '${deal2.id}'}]
    lacks: [{id: '${deal.id}'}]
- name: filters by owner_id
  origin: blueprint
  steps:
  - {insert: users, save: user}
  - {insert: users, save: user2}
  - {insert: deals, values: {owner_id: '${user2.id}'}, save: deal}
  - {insert: deals, values: {owner_id: '${user.id}'}, save: deal2}
  - call: list_deals
    args: {owner_id: '${user.id}'}
    has: [{id: '${deal2.id}'}]
    lacks: [{id: '${deal.id}'}]
- name: filters by min_annual_value
  origin: blueprint
  steps:
  - {insert: deals, values: {annual_value: 1999000000}, save: deal}
  - {insert: deals, values: {annual_value: 2000000000}, save: deal2}
  - {insert: deals, values: {annual_value: 2001000000}, save: deal3}
  - call: list_deals
    args: {min_annual_value: 2000000000}
    has: [{id: '${deal2.id}'}, {id: '${deal3.id}'}]
    lacks: [{id: '${deal.id}'}]
- name: filters by closing_by
  origin: blueprint
  steps:
  - {insert: deals, values: {expected_close_date: '2044-03-15'}, save: deal}
  - {insert: deals, values: {expected_close_date: '2043-03-15'}, save: deal2}
  - {insert: deals, values: {expected_close_date: '2042-03-15'}, save: deal3}
  - call: list_deals
    args: {closing_by: '2043-03-15'}
    has: [{id: '${deal2.id}'}, {id: '${deal3.id}'}]
    lacks: [{id: '${deal.id}'}]
- name: sorts by sort
  origin: blueprint
  steps:
  - {insert: deals, values: {annual_value: -9000000000001}, save: deal}
  - {insert: deals, values: {annual_value: -9000000000000}, save: deal2}
  - {call: list_deals, args: {sort: annual_value}, save: page}
  - select: deals
    values: {id: '${page.deals.0.id}'}
    result: {id: '${deal.id}'}
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: deals, save: deal}
  - {insert: deals, save: deal2}
  - call: list_deals
    args: {limit: 1}
    result: {deals: [{id: '${deal2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: deals, save: deal}
  - {insert: deals, save: deal2}
  - call: list_deals
    args: {limit: 1}
    save: start
    has: [{id: '${deal2.id}'}]
  - call: list_deals
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${deal.id}'}]
    lacks: [{id: '${deal2.id}'}]
- name: refuses an unknown account_id
  origin: blueprint
  steps:
  - {insert: accounts, save: company}
  - {insert: accounts, save: company2}
  - {insert: deals, values: {account_id: '${company.id}'}, save: deal}
  - {call: list_deals, args: {account_id: acct_7000003}, refused: true}
  - call: list_deals
    args: {account_id: '${company.id}'}
    has: [{id: '${deal.id}'}]
