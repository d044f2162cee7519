version: 1
tool: record_payment
cases:
- name: takes parts until nothing is due
  origin: independent
  steps:
  - {insert: customers, values: {name: Acme, net_days: 14}, save: customer}
  - {insert: subscriptions, values: {customer_id: '${customer.id}', seats: 5}, save: subscription}
  - insert: invoices
    values:
      customer_id: ${customer.id}
      subscription_id: ${subscription.id}
      status: open
      total: 900
      amount_due: 900
    save: invoice
  - call: record_payment
    args: {invoice_id: '${invoice.id}', amount: 400, method: card}
    result: {amount: 400, method: card}
  - call: get_invoice
    args: {invoice_id: '${invoice.id}'}
    result: {status: open, amount_due: 500, paid_at: null}
  - {call: record_payment, args: {invoice_id: '${invoice.id}', amount: 501}, refused: Only 500 cents}
  - {call: record_payment, args: {invoice_id: '${invoice.id}'}, result: {amount: 500, method: bank_transfer}}
  - {call: get_invoice, args: {invoice_id: '${invoice.id}'}, result: {status: paid, amount_due: 0}}
  - {call: get_subscription, args: {subscription_id: '${subscription.id}'}, result: {payment_status: paid}}
  - {call: record_payment, args: {invoice_id: '${invoice.id}'}, refused: only an open invoice}
- name: refuses a draft
  origin: independent
  steps:
  - {insert: customers, values: {name: Acme, net_days: 14}, save: customer}
  - {insert: subscriptions, values: {customer_id: '${customer.id}', seats: 5}, save: subscription}
  - insert: invoices
    values: {customer_id: '${customer.id}', subscription_id: '${subscription.id}', total: 900}
    save: invoice
  - {call: record_payment, args: {invoice_id: '${invoice.id}'}, refused: finalize_invoice}
- name: refuses an id that names nothing
  origin: independent
  steps:
  - {call: record_payment, args: {invoice_id: in_999}, refused: in_999}
