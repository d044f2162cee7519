version: 1
tables:
  users:
    noun: user
    title: name
    lookup: [email]
    aliases: [me]
    rows: 8
    columns:
      id: {generate: 'rep_{n}'}
      name: {required: true}
      email: {format: email, required: true}
      role: {values: [manager, account_executive, success_manager], default: account_executive}
  products:
    noun: product
    title: name
    lookup: [name]
    rows: 0
    columns:
      id: {generate: 'product_{n}'}
      name: {required: true}
      seat_price: {type: integer, required: true}
      min_seats: {type: integer, default: 1}
  accounts:
    noun: company
    title: name
    lookup: [domain]
    unique: [[domain]]
    rows: 90
    columns:
      id: {generate: 'acct_{n}'}
      name: {required: true}
      domain: {required: true}
      industry: {required: true}
      city: {required: true}
      stage: {values: [prospect, customer, churned], default: prospect}
      owner_id: {refers: users, shows: owner, default: me}
      created_at: {stamp: created}
      updated_at: {stamp: updated}
  contacts:
    noun: contact
    title: name
    parent: account_id
    lookup: [email]
    unique: [[email]]
    rows: 200
    columns:
      id: {generate: 'cont_{n}'}
      account_id: {refers: accounts, shows: account, required: true}
      name: {required: true}
      email: {format: email, required: true}
      job_title: {required: true}
      phone: {}
      status: {values: [active, departed], default: active}
      created_at: {stamp: created}
      updated_at: {stamp: updated}
  deals:
    noun: deal
    title: name
    parent: account_id
    rows: 0
    columns:
      id: {generate: 'deal_{n}'}
      account_id: {refers: accounts, shows: account, required: true}
      name: {required: true}
      product_id: {refers: products, default: team}
      seats: {type: integer, default: 5}
      discount_percent: {type: integer, default: 0}
      annual_value: {type: integer, default: 0}
      stage: {values: [qualification, proposal, negotiation, won, lost], default: qualification}
      owner_id: {refers: users, shows: owner, default: me}
      approver_id: {refers: users, shows: approver}
      expected_close_date: {format: date}
      lost_reason: {values: [price, competitor, missing_feature, no_decision]}
      closed_at: {format: date-time}
      created_at: {stamp: created}
      updated_at: {stamp: updated}
  tasks:
    noun: task
    title: subject
    parent: account_id
    rows: 0
    columns:
      id: {generate: 'task_{n}'}
      account_id: {refers: accounts, shows: account, required: true}
      subject: {required: true}
      due_date: {format: date, required: true}
      assignee_id: {refers: users, shows: assignee, default: me}
      status: {values: [open, done], default: open}
      completed_at: {format: date-time}
      created_at: {stamp: created}
  notes:
    noun: note
    title: body
    parent: account_id
    rows: 0
    columns:
      id: {generate: 'note_{n}'}
      account_id: {refers: accounts, shows: account, required: true}
      body: {required: true}
      author_id: {refers: users, shows: author, default: me}
      created_at: {stamp: created}
tools:
  list_users:
    op: list
    table: users
    params: {role: filter role, limit: limit, cursor: cursor}
  list_products: {op: list, table: products, sort: seat_price}
  search_accounts:
    op: list
    table: accounts
    params: {query: search, stage: filter stage, owner_id: filter owner_id, limit: limit, cursor: cursor}
  get_account:
    op: get
    table: accounts
    params: {account_id: key id}
    embed: [contacts, deals]
  create_account:
    op: create
    table: accounts
    params:
      name: set name
      domain: set domain
      industry: set industry
      city: set city
      owner_id: set owner_id
  update_account:
    op: update
    table: accounts
    params:
      account_id: key id
      name: set name
      industry: set industry
      city: set city
      stage: set stage
      owner_id: set owner_id
  search_contacts:
    op: list
    table: contacts
    params:
      query: search
      account_id: filter account_id
      status: filter status
      limit: limit
      cursor: cursor
  create_contact:
    op: create
    table: contacts
    params:
      account_id: set account_id
      name: set name
      email: set email
      job_title: set job_title
      phone: set phone
  update_contact:
    op: update
    table: contacts
    params:
      contact_id: key id
      name: set name
      job_title: set job_title
      phone: set phone
      status: set status
  list_deals:
    op: list
    table: deals
    params:
      query: search
      account_id: filter account_id
      stage: filter stage
      owner_id: filter owner_id
      min_annual_value: filter annual_value gte
      closing_by: filter expected_close_date lte
      sort: sort
      limit: limit
      cursor: cursor
  get_deal:
    op: get
    table: deals
    params: {deal_id: key id}
  create_deal:
    op: create
    table: deals
    params:
      account_id: set account_id
      name: set name
      product_id: set product_id
      seats: set seats
      discount_percent: set discount_percent
      expected_close_date: set expected_close_date
      owner_id: set owner_id
  update_deal:
    op: update
    table: deals
    params:
      deal_id: key id
      name: set name
      stage: set stage
      product_id: set product_id
      seats: set seats
      discount_percent: set discount_percent
      expected_close_date: set expected_close_date
      owner_id: set owner_id
    forbids:
      stage: [won, lost]
  approve_discount:
    op: update
    table: deals
    params: {deal_id: key id, approver_id: set approver_id}
    forbids:
      stage: [won, lost]
  win_deal:
    op: update
    table: deals
    params: {deal_id: key id}
    requires:
      stage: [negotiation]
    sets: {stage: won, closed_at: $now}
  lose_deal:
    op: update
    table: deals
    params: {deal_id: key id, reason: set lost_reason}
    forbids:
      stage: [won, lost]
    sets: {stage: lost, closed_at: $now}
  list_tasks:
    op: list
    table: tasks
    params:
      query: search
      account_id: filter account_id
      assignee_id: filter assignee_id
      status: filter status
      due_by: filter due_date lte
      limit: limit
      cursor: cursor
    sort: due_date
  create_task:
    op: create
    table: tasks
    params:
      account_id: set account_id
      subject: set subject
      due_date: set due_date
      assignee_id: set assignee_id
  complete_task:
    op: update
    table: tasks
    params: {task_id: key id}
    requires:
      status: [open]
    sets: {status: done, completed_at: $now}
  list_notes:
    op: list
    table: notes
    params: {account_id: filter account_id, query: search, limit: limit, cursor: cursor}
  add_note:
    op: create
    table: notes
    params: {account_id: set account_id, body: set body}
