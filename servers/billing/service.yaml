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
      support_tier: {default: basic, values: [basic, standard, premium]}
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
      net_days: {type: integer, default: 30, values: [14, 30, 45]}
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
      status: {default: active, values: [active, canceled]}
      payment_status: {default: unpaid, values: [unpaid, paid, refunded]}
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
      status: {default: draft, values: [draft, open, paid, void, refunded]}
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
      method: {default: bank_transfer, values: [card, bank_transfer, check]}
      created_at: {stamp: created}
  refunds:
    noun: refund
    parent: invoice_id
    rows: 0
    columns:
      id: {generate: 're_{n}'}
      invoice_id: {refers: invoices, required: true}
      amount: {type: integer, required: true}
      reason:
        default: requested_by_customer
        values: [requested_by_customer, billing_error, service_failure]
      created_at: {stamp: created}
tools:
  list_plans: {function: list_plans}
  search_customers: {function: search_customers}
  get_customer: {function: get_customer}
  create_customer: {function: create_customer}
  update_customer: {function: update_customer}
  list_subscriptions: {function: list_subscriptions}
  get_subscription: {function: get_subscription}
  create_subscription: {function: create_subscription}
  change_subscription: {function: change_subscription}
  cancel_subscription: {function: cancel_subscription}
  bill_subscription:
    function: bill_subscription
    not_modelled: it writes an invoice and its lines from the plan, so it is written in tools.py
  list_invoices: {function: list_invoices}
  get_invoice: {function: get_invoice}
  create_invoice: {function: create_invoice}
  add_invoice_line: {function: add_invoice_line}
  remove_invoice_line: {function: remove_invoice_line}
  finalize_invoice: {function: finalize_invoice}
  void_invoice: {function: void_invoice}
  record_payment: {function: record_payment}
  list_payments: {function: list_payments}
  refund_invoice: {function: refund_invoice}
  list_refunds: {function: list_refunds}
