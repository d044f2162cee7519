version: 1
tool: quote_rates
cases:
- name: charges each started kilogram, cheapest first
  origin: independent
  steps:
  - call: quote_rates
    args: {weight_grams: 1001, speed: standard}
    result:
      rates:
      - {service_code: post-parcel, cost_cents: 670}
      - {service_code: swift-ground, cost_cents: 830}
    changes: []
- name: leaves out services that cannot carry it
  origin: independent
  steps:
  - {call: quote_rates, args: {weight_grams: 5000}, has: [post-parcel]}
  - call: quote_rates
    args: {weight_grams: 5001}
    has: [swift-ground]
    lacks: [post-parcel]
  - {call: quote_rates, args: {weight_grams: 99000}, refused: list_services}
