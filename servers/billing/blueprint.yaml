version: 1
tables:
  plans:
    noun: plan
    title: name
    lookup: [name]
    rows: 0
    columns:
      id: {generate: 'plan_{n}'}
      name: {required: true}
      seat_price: {type: integer, required: true}
      min_seats: {type: integer, default: 1}
      support_tier: {values: [basic, standard, premium], default: basic}
  customers:
    noun: company
    title: name
    lookup: [domain]
    unique: [[domain]]
    rows: 60
    columns:
      id: {generate: 'cus_{n}'}
      name: {required: true}
      domain: {required: true}
      email: {format: email, required: true}
      net_days: {type: integer, values: [14, 30, 45], default: 30}
      created_at: {stamp: created}
  subscriptions:
    noun: subscription
    parent: customer_id
    rows: 0
    columns:
      id: {generate: 'sub_{n}'}
      customer_id: {refers: customers, shows: customer, required: true}
      plan_id: {refers: plans, default: team}
      seats: {type: integer, default: 5}
      discount_percent: {type: integer, default: 0}
      monthly_total: {type: integer, default: 0}
      deal_id: {}
      status: {values: [active, canceled], default: active}
      payment_status: {values: [unpaid, paid, refunded], default: unpaid}
      next_period_start: {format: date}
      cancel_reason: {values: [too_expensive, switched_vendor, unused, non_payment, other]}
      canceled_at: {format: date-time}
      created_at: {stamp: created}
  invoices:
    noun: invoice
    parent: customer_id
    rows: 0
    columns:
      id: {generate: 'in_{n}'}
      customer_id: {refers: customers, shows: customer, required: true}
      subscription_id: {refers: subscriptions}
      period_start: {format: date}
      memo: {}
      status: {values: [draft, open, paid, void, refunded], default: draft}
      total: {type: integer, default: 0}
      amount_due: {type: integer, default: 0}
      due_date: {format: date}
      paid_at: {format: date-time}
      created_at: {stamp: created}
  lines:
    noun: line item
    title: description
    parent: invoice_id
    rows: 0
    columns:
      id: {generate: 'il_{n}'}
      invoice_id: {refers: invoices, required: true}
      description: {required: true}
      quantity: {type: integer, default: 1}
      unit_amount: {type: integer, default: 0}
      amount: {type: integer, default: 0}
  payments:
    noun: payment
    parent: invoice_id
    rows: 0
    columns:
      id: {generate: 'py_{n}'}
      invoice_id: {refers: invoices, required: true}
      amount: {type: integer, required: true}
      method: {values: [card, bank_transfer, check], default: bank_transfer}
      created_at: {stamp: created}
  refunds:
    noun: refund
    parent: invoice_id
    rows: 0
    columns:
      id: {generate: 're_{n}'}
      invoice_id: {refers: invoices, required: true}
      amount: {type: integer, required: true}
      reason: {values: [requested_by_customer, billing_error, service_failure], default: requested_by_customer}
      created_at: {stamp: created}
tools:
  list_plans: {op: list, table: plans, sort: seat_price}
  search_customers:
    op: list
    table: customers
    params: {query: search, limit: limit, cursor: cursor}
  get_customer:
    op: get
    table: customers
    params: {customer_id: key id}
    embed: [subscriptions]
  create_customer:
    op: create
    table: customers
    params: {name: set name, domain: set domain, email: set email, net_days: set net_days}
  update_customer:
    op: update
    table: customers
    params: {customer_id: key id, name: set name, email: set email, net_days: set net_days}
  list_subscriptions:
    op: list
    table: subscriptions
    params:
      customer_id: filter customer_id
      plan_id: filter plan_id
      status: filter status
      payment_status: filter payment_status
      deal_id: filter deal_id
      billable_by: filter next_period_start lte
      limit: limit
      cursor: cursor
  get_subscription:
    op: get
    table: subscriptions
    params: {subscription_id: key id}
  create_subscription:
    op: create
    table: subscriptions
    params:
      customer_id: set customer_id
      plan_id: set plan_id
      seats: set seats
      discount_percent: set discount_percent
      deal_id: set deal_id
  change_subscription:
    op: update
    table: subscriptions
    params: {subscription_id: key id, plan_id: set plan_id, seats: set seats}
    requires:
      status: [active]
  cancel_subscription:
    op: update
    table: subscriptions
    params: {subscription_id: key id, reason: set cancel_reason}
    requires:
      status: [active]
    sets: {status: canceled, canceled_at: $now}
  bill_subscription: {op: none, reason: 'it writes an invoice and its lines from the plan, so it is written in tools.py'}
  list_invoices:
    op: list
    table: invoices
    params:
      customer_id: filter customer_id
      subscription_id: filter subscription_id
      status: filter status
      due_before: filter due_date lt
      min_total: filter total gte
      sort: sort
      limit: limit
      cursor: cursor
  get_invoice:
    op: get
    table: invoices
    params: {invoice_id: key id}
    embed: [lines, payments, refunds]
  create_invoice:
    op: create
    table: invoices
    params: {customer_id: set customer_id, memo: set memo}
  add_invoice_line:
    op: create
    table: lines
    params:
      invoice_id: set invoice_id
      description: set description
      unit_amount: set unit_amount
      quantity: set quantity
  remove_invoice_line:
    op: delete
    table: lines
    params: {line_id: key id}
  finalize_invoice:
    op: update
    table: invoices
    params: {invoice_id: key id}
    requires:
      status: [draft]
    sets: {status: open}
  void_invoice:
    op: update
    table: invoices
    params: {invoice_id: key id}
    requires:
      status: [draft, open]
    sets: {status: void, amount_due: 0}
  record_payment:
    op: create
    table: payments
    params: {invoice_id: set invoice_id, amount: set amount, method: set method}
  list_payments:
    op: list
    table: payments
    params:
      invoice_id: filter invoice_id
      method: filter method
      since: filter created_at gte
      limit: limit
      cursor: cursor
  refund_invoice:
    op: create
    table: refunds
    params: {invoice_id: set invoice_id, reason: set reason}
  list_refunds:
    op: list
    table: refunds
    params: {invoice_id: filter invoice_id, reason: filter reason, limit: limit, cursor: cursor}
