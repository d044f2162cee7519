version: 1
entities: {}
tools:
  maps_geocode: lookup
  maps_reverse_geocode: lookup
  maps_search_places: lookup
  maps_place_details: lookup
  maps_distance_matrix: lookup
  maps_elevation: lookup
  maps_directions: lookup
