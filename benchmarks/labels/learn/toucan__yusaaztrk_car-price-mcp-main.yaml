version: 1
entities: {}
tools:
  get_car_brands: lookup
  search_car_price: lookup
  get_vehicles_by_type: lookup
