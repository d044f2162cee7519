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
      role:
        default: account_executive
        values: [manager, account_executive, success_manager]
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
      stage: {default: prospect, values: [prospect, customer, churned]}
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
      status: {default: active, values: [active, departed]}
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
      stage:
        default: qualification
        values: [qualification, proposal, negotiation, won, lost]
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
      status: {default: open, values: [open, done]}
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
  list_users: {function: list_users}
  list_products: {function: list_products}
  search_accounts: {function: search_accounts}
  get_account: {function: get_account}
  create_account: {function: create_account}
  update_account: {function: update_account}
  search_contacts: {function: search_contacts}
  create_contact: {function: create_contact}
  update_contact: {function: update_contact}
  list_deals: {function: list_deals}
  get_deal: {function: get_deal}
  create_deal: {function: create_deal}
  update_deal: {function: update_deal}
  approve_discount: {function: approve_discount}
  win_deal: {function: win_deal}
  lose_deal: {function: lose_deal}
  list_tasks: {function: list_tasks}
  create_task: {function: create_task}
  complete_task: {function: complete_task}
  list_notes: {function: list_notes}
  add_note: {function: add_note}
