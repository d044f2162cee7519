version: 1
entities: {}
tools:
  convert_temperature: compute
  convert_volume: compute
  convert_weight: compute
