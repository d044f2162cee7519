version: 1
entities: {}
tools:
  get_disruptions: lookup
  get_travel_advice: lookup
  get_departures: lookup
