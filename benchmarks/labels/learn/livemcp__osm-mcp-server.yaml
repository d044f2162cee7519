version: 1
entities: {}
tools:
  geocode_address: lookup
  reverse_geocode: lookup
  find_nearby_places: lookup
  get_route_directions: lookup
  search_category: lookup
  suggest_meeting_point: lookup
  explore_area: lookup
  find_schools_nearby: lookup
  analyze_commute: lookup
  find_ev_charging_stations: lookup
  analyze_neighborhood: lookup
  find_parking_facilities: lookup
