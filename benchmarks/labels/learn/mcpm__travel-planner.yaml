version: 1
entities: {itinerary: null}
tools:
  create_itinerary: create itinerary
  optimize_itinerary: none
  search_attractions: lookup
  get_transport_options: lookup
  get_accommodations: lookup
