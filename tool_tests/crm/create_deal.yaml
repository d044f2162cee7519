version: 1
tool: create_deal
cases:
- name: prices a year from the price book, and goes to the account's owner
  origin: independent
  steps:
  - {insert: users, values: {name: Rae Moss}, save: rep}
  - {insert: accounts, values: {name: Acme, owner_id: '${rep.id}'}, save: account}
  - call: create_deal
    args: {account_id: '${account.id}', name: Rollout, product_id: business, seats: 11, discount_percent: 7}
    result: {annual_value: 601524, stage: qualification, owner_id: '${rep.id}'}
- name: refuses fewer seats than the product needs
  origin: independent
  steps:
  - {insert: users, values: {name: Rae Moss}, save: rep}
  - {insert: accounts, values: {name: Acme, owner_id: '${rep.id}'}, save: account}
  - call: create_deal
    args: {account_id: '${account.id}', name: Rollout, product_id: enterprise, seats: 24}
    refused: at least 25 seats
  - call: create_deal
    args: {account_id: '${account.id}', name: Rollout, product_id: enterprise, seats: 25}
    result: {annual_value: 2670000}
- name: refuses a closing date that is not a date
  origin: independent
  steps:
  - {insert: users, values: {name: Rae Moss}, save: rep}
  - {insert: accounts, values: {name: Acme, owner_id: '${rep.id}'}, save: account}
  - call: create_deal
    args:
      account_id: ${account.id}
      name: Rollout
      product_id: team
      seats: 5
      expected_close_date: next week
    refused: YYYY-MM-DD
- name: stores the deal
  origin: blueprint
  steps:
  - {insert: users, save: user}
  - {insert: products, values: {name: Pilot, seat_price: 1000}, save: product}
  - {insert: accounts, save: company}
  - call: create_deal
    args:
      account_id: ${company.id}
      name: early-orchid-466
      product_id: ${product.id}
      seats: 727
      discount_percent: 13
      expected_close_date: '2026-06-17'
      owner_id: ${user.id}
    result: {}
    changes:
    - {op: insert, table: deals, values: {account_id: '${company.id}', name: early-orchid-466, product_id: '${product.id}', seats: 727, discount_percent: 13, owner_id: '${user.id}', expected_close_date: '2026-06-17'}}
- name: needs only the required arguments
  origin: blueprint
  steps:
  - {insert: products, values: {name: Pilot, seat_price: 1000}, save: product}
  - {insert: accounts, save: company}
  - call: create_deal
    args: {account_id: '${company.id}', name: lunar-meadow-141, product_id: '${product.id}', seats: 701}
    result: {}
    changes:
    - {op: insert, table: deals, values: {account_id: '${company.id}', name: lunar-meadow-141, product_id: '${product.id}', seats: 701}}
- name: makes a new deal each time
  origin: blueprint
  steps:
  - {insert: products, values: {name: Pilot, seat_price: 1000}, save: product}
  - {insert: accounts, save: company}
  - call: create_deal
    args: {account_id: '${company.id}', name: lunar-meadow-141, product_id: '${product.id}', seats: 701}
    result: {}
    changes:
    - {op: insert, table: deals, values: {account_id: '${company.id}', name: lunar-meadow-141, product_id: '${product.id}', seats: 701}}
  - {insert: products, values: {name: Pilot, seat_price: 1000}, save: product2}
  - {insert: accounts, save: company2}
  - call: create_deal
    args: {account_id: '${company2.id}', name: early-summit-597, product_id: '${product2.id}', seats: 727}
    result: {}
    changes:
    - {op: insert, table: deals, values: {account_id: '${company2.id}', name: early-summit-597, product_id: '${product2.id}', seats: 727}}
- name: refuses an unknown account_id
  origin: blueprint
  steps:
  - {insert: products, values: {name: Pilot, seat_price: 1000}, save: product}
  - {insert: accounts, save: company}
  - call: create_deal
    args: {account_id: acct_7000002, name: lunar-meadow-141, product_id: '${product.id}', seats: 701}
    refused: true
  - call: create_deal
    args: {account_id: '${company.id}', name: lunar-meadow-141, product_id: '${product.id}', seats: 701}
    result: {}
    changes:
    - {op: insert, table: deals, values: {account_id: '${company.id}', name: lunar-meadow-141, product_id: '${product.id}', seats: 701}}
- name: is seen by get_deal
  origin: blueprint
  steps:
  - {insert: products, values: {name: Pilot, seat_price: 1000}, save: product}
  - {insert: accounts, save: company}
  - call: create_deal
    args: {account_id: '${company.id}', name: lunar-meadow-141, product_id: '${product.id}', seats: 701}
    save: made
  - call: get_deal
    args: {deal_id: '${made.id}'}
    has:
    - {id: '${made.id}', account_id: '${company.id}', name: lunar-meadow-141, product_id: '${product.id}', seats: 701}
