version: 1
entities: {}
tools:
  maps_regeocode: lookup
  maps_geo: lookup
  maps_ip_location: lookup
  maps_weather: lookup
  maps_search_detail: lookup
  maps_bicycling: lookup
  maps_direction_walking: lookup
  maps_direction_driving: lookup
  maps_direction_transit_integrated: lookup
  maps_distance: lookup
  maps_text_search: lookup
  maps_around_search: lookup
