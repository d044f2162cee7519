version: 1
entities: {}
tools:
  get_weather: lookup
  get_weather_by_city: lookup
