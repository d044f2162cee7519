version: 1
entities: {balance: null, payment_method: null, payment: null}
tools:
  balance: get balance
  payment_methods: list payment_method
  pay_offer: create payment
  payment_info: get payment
