version: 1
entities: {property: null, booking: null, rate_plan: property, unit: property, reservation: booking}
tools:
  APALEO__GET_PROPERTIES: list property
  APALEO__CREATE_BOOKING: create booking
  APALEO__GET_RATE_PLANS: list rate_plan
  APALEO__GET_UNITS: list unit
  APALEO__GET_RESERVATIONS: list reservation
