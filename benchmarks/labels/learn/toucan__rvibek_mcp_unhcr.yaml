version: 1
entities: {}
tools:
  get_population_data: lookup
  get_rsd_applications: lookup
  get_rsd_decisions: lookup
