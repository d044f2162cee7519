version: 1
entities: {}
tools:
  get_flight_positions: lookup
  get_flight_eta: lookup
