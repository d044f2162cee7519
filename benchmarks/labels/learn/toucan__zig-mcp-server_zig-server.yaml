version: 1
entities: {}
tools:
  optimize_code: none
  estimate_compute_units: compute
  generate_code: none
  get_recommendations: none
