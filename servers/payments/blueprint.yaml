version: 1
tables:
  cards:
    noun: customer card
    rows: 140
    columns:
      id: {generate: 'card_{alnum:10}'}
      customer_email: {format: email, required: true}
      customer_name: {required: true}
      brand: {values: [visa, mastercard, amex], required: true}
      last4: {generate: '{digits:4}'}
      expires: {values: [2034-03, 2034-11, 2035-06], required: true}
      status: {default: active, values: [active, removed]}
      created_at: {stamp: created}
  payments:
    noun: payment
    columns:
      id: {generate: 'pay_{hex:10}'}
      order_id: {required: true}
      card_id: {refers: cards, required: true}
      customer_email: {format: email, required: true}
      status:
        default: authorized
        values:
        - authorized
        - captured
        - partially_refunded
        - refunded
        - voided
        - charged_back
      amount_cents: {type: integer, required: true}
      refunded_cents: {type: integer, default: 0}
      fee_cents: {type: integer, default: 0}
      created_at: {stamp: created}
      captured_at: {format: date-time}
  refunds:
    noun: refund
    parent: payment_id
    columns:
      id: {generate: 're_{hex:10}'}
      payment_id: {refers: payments, required: true}
      amount_cents: {type: integer, required: true}
      reason: {values: [return, cancellation, lost_parcel, goodwill], required: true}
      return_id: {}
      status: {default: succeeded, values: [pending_approval, succeeded, rejected]}
      reviewed_by: {}
      note: {}
      created_at: {stamp: created}
  disputes:
    noun: dispute
    parent: payment_id
    rows: 4
    columns:
      id: {generate: 'dp_{hex:10}'}
      payment_id: {refers: payments, required: true}
      amount_cents: {type: integer, required: true}
      reason: {values: [fraudulent, not_received, not_as_described], required: true}
      status:
        default: needs_response
        values: [needs_response, under_review, won, lost]
      due_on: {format: date, required: true}
      evidence: {}
      tracking_number: {}
      created_at: {stamp: created}
tools:
  list_cards:
    op: list
    table: cards
    params:
      customer_email: filter customer_email
      status: filter status
      limit: limit
      cursor: cursor
  add_card: {op: none, reason: tools.py refuses a card that has expired}
  remove_card: {op: none, reason: tools.py keeps a card that holds an authorization}
  authorize_payment:
    op: none
    reason: tools.py checks the card, and allows one live payment for an order
  capture_payment:
    op: none
    reason: tools.py checks the payment's state, and works out the fee
  void_payment: {op: none, reason: tools.py checks the payment's state}
  get_payment:
    op: get
    table: payments
    embed: [refunds, disputes]
    params: {payment_id: key id}
  list_payments:
    op: list
    table: payments
    params:
      order_id: filter order_id
      customer_email: filter customer_email
      status: filter status
      since: filter created_at gte
      limit: limit
      cursor: cursor
  create_refund:
    op: none
    reason: tools.py limits the amount, and holds a large one for approval
  review_refund: {op: none, reason: tools.py pays or rejects a waiting refund}
  list_refunds:
    op: list
    table: refunds
    params:
      payment_id: filter payment_id
      return_id: filter return_id
      status: filter status
      reason: filter reason
      limit: limit
      cursor: cursor
  list_disputes:
    op: list
    table: disputes
    params:
      payment_id: filter payment_id
      status: filter status
      due_before: filter due_on lt
      limit: limit
      cursor: cursor
  contest_dispute: {op: none, reason: tools.py checks the deadline and the evidence}
  accept_dispute: {op: none, reason: tools.py charges the payment back}
  get_balance: {op: none, reason: tools.py adds up the payments}
