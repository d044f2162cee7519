version: 1
entities: {}
tools:
  get_radio_stats: lookup
  get_available_servers: lookup
  search_stations_by_country_code: lookup
  search_stations_by_station_name: lookup
