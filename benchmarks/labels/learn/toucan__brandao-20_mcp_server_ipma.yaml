version: 1
entities: {}
tools:
  get_weather_forecast: lookup
  get_weather_warnings: lookup
  get_seismic_data: lookup
  get_locations: lookup
  get_weather_stations: lookup
  get_uv_forecast: lookup
